#include <gmock/gmock.h>

#include <QImage>
#include <csignal>

#include "app/cli/terminal_watch.h"
#include "tests/app/run_command.h"
#include "tests/support/scratch.h"

namespace greenline {
namespace {

using testing::AllOf;
using testing::HasSubstr;

const Words kSuggestStudents = {"suggest", "--sample", "students", "--no-frontier"};
const std::string kStudentsFile = GREENLINE_SOURCE_DIR "/resources/data/students_grade3.csv";
const Words kBlackPupils = {kStudentsFile, "--group", "race", "--focus", "Black"};

void expectRefusal(const Words& words, int status, const std::string& message) {
  const CommandResult result = runCommand(words);
  EXPECT_EQ(result.status, status) << result.err;
  EXPECT_THAT(result.err, HasSubstr(message));
  EXPECT_EQ(result.out, "");
}

TEST(Suggest, AnswersInWordsWithNothingOnStandardError) {
  const CommandResult result = runCommand({"suggest", "--sample", "students", "--max-conditions", "1"});
  EXPECT_EQ(result.status, 0);
  EXPECT_EQ(result.err, "");
  EXPECT_THAT(result.out, AllOf(HasSubstr("school_rank ≤ 10 selects 661, 28.1% Black"), HasSubstr("Project STAR"),
                                HasSubstr("--robust 0.9"), HasSubstr("Frontier"), HasSubstr("counsel")));
}

TEST(Suggest, JsonHasTheFrameAndWholeCounts) {
  const auto json = commandJson({"suggest", "--sample", "students", "--max-conditions", "1"});
  EXPECT_EQ(json["rows"]["no_group"], 12);
  EXPECT_EQ(json["status"], "optimal");
  EXPECT_EQ(json["frontier_tolerance"], 0);
  EXPECT_FALSE(json.contains("closest"));
  const auto& first = json["suggestions"][0];
  EXPECT_EQ(first["rule"], "school_rank <= 10");
  EXPECT_EQ(first["selected"].dump(), "661");
  EXPECT_EQ(first["share"], 186.0 / 661);
  EXPECT_LT(first["interval"][0], first["ordinary_interval"][0]);
  EXPECT_EQ(first["groups"].size(), 5);
  EXPECT_EQ(json["frontier"][0]["changed"], 0);
  EXPECT_FALSE(commandJson(kSuggestStudents).contains("frontier"));
}

TEST(Suggest, UnreachableIsAnAnswer) {
  const auto json = commandJson(kSuggestStudents + Words{"--target", "0.6"});
  EXPECT_EQ(json["status"], "unreachable");
  EXPECT_TRUE(json["suggestions"].empty());
  EXPECT_EQ(json["closest"]["meets_target"], false);
  EXPECT_EQ(json["relaxations"][0]["limit"], "target");
}

TEST(Suggest, PassesEveryLimitToTheSearch) {
  const auto first = commandJson(kSuggestStudents + Words{"--step", "math=25", "--range", "math=600:650", "--seats",
                                                          "700:900", "--min-diversity", "0.9", "--outcome", "reading",
                                                          "--min-outcome", "650", "--min-impact-ratio", "0.65"})
                         .at("suggestions")
                         .at(0);
  EXPECT_THAT(first["rule"].get<std::string>(), testing::ContainsRegex("math >= 6(00|25|50)"));
  EXPECT_THAT(first["selected"].get<int>(), AllOf(testing::Ge(700), testing::Le(900)));
  EXPECT_GE(first["outcome"], 650);
  for (const auto& group : first["groups"]) EXPECT_TRUE(group["small"] == true || group["impact_ratio"] >= 0.65);
}

TEST(Suggest, TakesADerivedRankAsLowerIsBetter) {
  const auto json = commandJson(Words{"suggest"} + kBlackPupils +
                                Words{"--rule", "math >= 670", "--rank", "top=math/school", "--score", "top",
                                      "--min-diversity", "0.94", "--no-frontier"});
  EXPECT_THAT(json["suggestions"][0]["rule"].get<std::string>(), testing::StartsWith("top <= "));
}

TEST(Suggest, ReportsRobustnessCohortsAndUnseenRows) {
  const auto json = commandJson(kSuggestStudents + Words{"--robust", "0.9", "--target", "0.25", "--holdout", "0.25",
                                                         "--seed", "7", "--cohort", "school"});
  const auto& first = json.at("suggestions").at(0);
  EXPECT_GE(first["share"], 0.2 + json["robust"]["margin"].get<double>());
  EXPECT_EQ(json["validation"]["unseen"], 1525);
  EXPECT_GT(first["validation"]["selected"], 0);
  EXPECT_EQ(first["cohorts"]["informative"], false);
  EXPECT_EQ(first["cohorts"]["each"].size(), first["cohorts"]["count"]);
}

TEST(Suggest, DrawsThePapersAxesUnlessAskedForPeople) {
  const Scratch scratch;
  const Words command{"suggest", "--sample", "students", "--max-conditions", "1", "--chart", scratch.path("chart.svg")};
  commandJson(command);
  EXPECT_THAT(scratch.read("chart.svg"), HasSubstr("Similarity to the current rule"));
  commandJson(command + Words{"--chart-axes", "people"});
  EXPECT_THAT(scratch.read("chart.svg"), HasSubstr("Decisions changed"));
  expectRefusal(command + Words{"--chart-axes", "percent"}, 2, "paper or people");
  expectRefusal({"suggest", "--sample", "students", "--chart-axes", "people"}, 2, "needs --chart");
}

TEST(Suggest, WritesTheChartAndTheChangesButNeverOverItsInput) {
  const Scratch scratch;
  commandJson({"suggest", "--sample", "students", "--max-conditions", "1", "--chart", scratch.path("chart.png"),
               "--changes", scratch.path("changes.csv")});
  EXPECT_FALSE(QImage(QString::fromStdString(scratch.path("chart.png"))).allGray());
  EXPECT_EQ(std::ranges::count(scratch.read("changes.csv"), '\n'), 1 + 163 + 223);

  const std::string input = scratch.write("in.csv", "a,g\n1,A\n2,B\n");
  expectRefusal({"suggest", input, "--rule", "a >= 2", "--group", "g", "--focus", "B", "--changes", input}, 2,
                "overwrite");
  EXPECT_EQ(scratch.read("in.csv"), "a,g\n1,A\n2,B\n");
}

TEST(Suggest, ControlCStopsTheSearch) {
  std::ostringstream ignored;
  const TerminalWatch watch({ignored, ignored});
  EXPECT_FALSE(watch.monitor().stopped());
  std::raise(SIGINT);
  EXPECT_TRUE(watch.monitor().stopped());
}

TEST(Suggest, SaysPlainlyWhatIsWrongWithTheData) {
  const Words rule = {"suggest", "--rule", "math >= 670"};
  expectRefusal(rule + Words{"absent.csv", "--group", "race", "--focus", "Black"}, 1, "absent.csv");
  expectRefusal(rule + Words{kStudentsFile, "--group", "rase", "--focus", "Black"}, 1, "\"race\"");
  expectRefusal(rule + Words{kStudentsFile, "--group", "race", "--focus", "Green"}, 1, "\"White\"");
  expectRefusal(rule + kBlackPupils + Words{"--where", "race = Black"}, 1, "only one group");
  expectRefusal(Words{"suggest", "--rule", "math >= 9000"} + kBlackPupils, 1, "selects nobody");
  expectRefusal(rule + kBlackPupils + Words{"--cohort", "year"}, 1, "year");
}

TEST(Suggest, SaysPlainlyWhatIsWrongWithTheFlags) {
  expectRefusal({"suggest"}, 2, "--sample");
  expectRefusal(Words{"suggest"} + kBlackPupils, 2, "--rule");
  expectRefusal({"suggest", kStudentsFile, "--rule", "math >= 670"}, 2, "--group");
  const std::vector<std::pair<Words, std::string>> cases = {{{"--target", "33"}, "0.33"},
                                                            {{"--confidence", "95"}, "confidence"},
                                                            {{"--robust", "1"}, "robust"},
                                                            {{"--holdout", "0"}, "held out"},
                                                            {{"--size", "2:1"}, "--size"},
                                                            {{"--size", "1:2", "--seats", "1:2"}, "not both"},
                                                            {{"--where", "sex != Male"}, "--where"},
                                                            {{"--step", "math=0"}, "--step"},
                                                            {{"--min-outcome", "1"}, "--outcome"},
                                                            {{"--similarity", "cosine"}, "jaccard"},
                                                            {{"--chart", "a.png"}, "--no-frontier"}};
  for (const auto& [flags, message] : cases) expectRefusal(kSuggestStudents + flags, 2, message);
}

TEST(Evaluate, ARuleThatSelectsNobodyHasNoShare) {
  const Words words = Words{"evaluate", "--rule", "math >= 9000"} + kBlackPupils;
  const auto json = commandJson(words);
  EXPECT_EQ(json["current"]["selected"], 0);
  EXPECT_TRUE(json["current"]["share"].is_null());
  EXPECT_TRUE(json["current"]["interval"].is_null());
  EXPECT_FALSE(json.contains("status"));
  EXPECT_THAT(runCommand(words).out, HasSubstr("selects nobody"));
}

TEST(Evaluate, ComparesAnAlternativeOnOtherScores) {
  const auto json =
      commandJson(Words{"evaluate", "--rule", "math >= 670", "--alternative", "school_rank <= 10"} + kBlackPupils);
  EXPECT_EQ(json["alternative"]["kept"], 438);
  EXPECT_EQ(json["alternative"]["added"], 223);
}

TEST(Evaluate, TakesAColumnAsTheSelectionAndNeverSplitsValuesAtCommas) {
  const Scratch scratch;
  const std::string file =
      scratch.write("in.csv", "hired,g,pay\nyes,\"B, C\",<=50K\nno,A,<=50K\nyes,A,<=50K\nyes,A,>50K\n");
  const auto json = commandJson(
      {"evaluate", file, "--current-column", "hired", "--group", "g", "--focus", "B, C", "--where", "pay = <=50K"});
  EXPECT_EQ(json["rows"]["filtered_out"], 1);
  EXPECT_TRUE(json["current"]["rule"].is_null());
  EXPECT_EQ(json["current"]["share"], 0.5);
}

TEST(SampleSize, CountsRowsOrCohorts) {
  const Words plan = {"sample-size", "--scores", "3", "--precision", "0.04", "--selected", "0.28"};
  const int rows = commandJson(plan)["rows"];
  EXPECT_THAT(rows, AllOf(testing::Gt(30'000), testing::Lt(50'000)));
  EXPECT_GT(commandJson(plan + Words{"--confidence", "0.99"})["rows"], rows);
  EXPECT_LT(commandJson(plan + Words{"--cohort-size", "200"}).at("cohorts"), rows);
  EXPECT_THAT(runCommand(plan).out, HasSubstr("within 4 points"));
  expectRefusal({"sample-size", "--scores", "3", "--precision", "4", "--selected", "0.28"}, 2, "precision");
}

TEST(Suggest, GivesTheOutcomeOfEveryRuleOnTheFrontier) {
  const Words question = kBlackPupils + Words{"--outcome", "reading", "--weight", "school"};
  const Words suggest = Words{"suggest", "--rule",      "math >= 670",       "--score",    "math",
                              "--score", "school_rank", "--lower-is-better", "school_rank"} +
                        question;
  const auto frontier = commandJson(suggest)["frontier"];
  ASSERT_GT(frontier.size(), 3);
  for (const auto& point : {frontier.front(), frontier[frontier.size() / 2], frontier.back()}) {
    const auto alone = commandJson(Words{"evaluate", "--rule", point["rule"].get<std::string>()} + question);
    EXPECT_NEAR(point.at("outcome").get<double>(), alone["current"]["outcome"].get<double>(), 1e-9);
  }
  EXPECT_THAT(runCommand(suggest).out, testing::ContainsRegex("Changed .* Similarity +Mean reading"));
}

TEST(Suggest, RefusesBadOutputsBeforeItReadsAnything) {
  const Words question = {"--rule", "a >= 2", "--group", "g", "--focus", "B"};
  expectRefusal(Words{"suggest", "absent.csv", "--chart", "a.gif"} + question, 2, ".png");
  expectRefusal({"queries", "nurse", "--results", "absent.csv", "--chart", "png"}, 2, ".png");
  const Scratch scratch;
  const std::string input = scratch.write("in.csv", "a,g\n1,A\n2,B\n");
  expectRefusal(Words{"evaluate", input, "--save-project", input} + question, 2, "overwrite");
  EXPECT_EQ(scratch.read("in.csv"), "a,g\n1,A\n2,B\n");
}

TEST(Evaluate, TurnsARankTheSameWayAsApplyAndTranslate) {
  const Scratch scratch;
  const Words words = {scratch.write("in.csv", "time,school,g\n1,a,A\n2,a,B\n3,a,A\n4,a,B\n"), "--rank",
                       "r=time/school", "--rule", "r <= 50 and time <= 3"};
  const auto evaluate = Words{"evaluate", "--group", "g", "--focus", "B"} + words;
  EXPECT_EQ(commandJson(evaluate)["current"]["selected"], 2);
  EXPECT_THAT(runCommand(evaluate).err, HasSubstr("--lower-is-better \"time\""));
  EXPECT_EQ(commandJson(Words{"apply", "--out", scratch.path("out.csv")} + words)["selected"], 2);
  EXPECT_THAT(runCommand(Words{"translate", "--to", "sql"} + words).out, HasSubstr("ASC"));
}

TEST(Evaluate, ProbabilitiesGiveTheShareThoughGroupsAreNamed) {
  const Scratch scratch;
  const auto json =
      commandJson({"evaluate", scratch.write("in.csv", "a,g,p\n1,A,0.5\n2,B,0.75\n3,A,0.5\n4,C,0\n"), "--rule",
                   "a >= 2", "--group", "g", "--focus", "B", "--compare", "A", "--probability", "p"});
  EXPECT_EQ(json["current"]["focus"], 1.25);
  EXPECT_EQ(json["rows"]["other_group"], 1);
  EXPECT_THAT(json["notices"].dump(), HasSubstr("from the probabilities"));
}

}  // namespace
}  // namespace greenline
