#include <gmock/gmock.h>

#include "tests/app/run_command.h"
#include "tests/support/scratch.h"

namespace greenline {
namespace {

using testing::AllOf;
using testing::HasSubstr;

const Words kEvaluateStudents{"evaluate", "--sample", "students"};

TEST(RuleCommands, EvaluateCountsRoutesAndTies) {
  const auto json = commandJson(kEvaluateStudents + Words{"--rule", "math >= 670 or (math >= 640 and free_lunch = Yes)",
                                                          "--alternative", "top 600 by math then reading"});
  const auto& routes = json["current"]["routes"];
  EXPECT_EQ(routes[0]["selected"], 601);
  EXPECT_EQ(routes[1]["alone"], json["current"]["selected"].get<int>() - 601);
  EXPECT_EQ(json["alternative"]["selected"], 601);
  EXPECT_GT(json["alternative"]["added_by_ties"], 0);
}

TEST(RuleCommands, SuggestStartsFromAnyRuleAndSavesIt) {
  const Scratch scratch;
  const std::string project = scratch.path("plan.greenline");
  const auto json =
      commandJson({"suggest", "--sample", "students", "--define", "total = math + reading", "--score", "total",
                   "--score", "school_rank", "--rule", "top 10% by 0.6*math + 0.4*reading or total >= 1350", "--robust",
                   "0.6", "--cohort", "school", "--save-project", project});
  EXPECT_EQ(json["current"]["rule"], "(top 10% by (0.6*math + 0.4*reading) or total >= 1350)");
  EXPECT_GT(json["frontier"].size(), 1);
  ASSERT_EQ(runCommand({"report", project, "--out", scratch.path("r.pdf"), "--tables", scratch.path("t")}).status, 0);
  EXPECT_THAT(scratch.read("t/03-the-data.csv"), HasSubstr("total is computed as math + reading"));
  EXPECT_THAT(scratch.read("t/04-routes.csv"), HasSubstr("Current,total ≥ 1350,"));
}

TEST(RuleCommands, WarnOfWhatIsProbablyNotMeant) {
  const auto warnings = [](const Words& words) {
    const CommandResult result = runCommand(words);
    EXPECT_EQ(result.status, 0) << result.err;
    return result.err;
  };
  EXPECT_THAT(warnings(kEvaluateStudents + Words{"--lower-is-better", "math"}),
              AllOf(HasSubstr("\"math\""), HasSubstr("contradicts")));
  EXPECT_THAT(warnings({"evaluate", "--sample", "mortgages", "--rule", "payments_to_income <= 43%"}),
              HasSubstr("payments_to_income <= 0.43"));
  EXPECT_THAT(warnings(kEvaluateStudents + Words{"--rank", "r=math/school", "--rule", "r <= 10"}),
              HasSubstr("top 10% by math within school"));
  EXPECT_THAT(warnings(kEvaluateStudents + Words{"--rank", "r=math/race", "--rule", "r < 10"}),
              HasSubstr("treats the groups differently"));
  EXPECT_THAT(
      warnings(kEvaluateStudents + Words{"--second-group", "sex", "--alternative", "math >= 670 or sex = Male"}),
      HasSubstr("crossed with the groups"));
  EXPECT_THAT(warnings({"translate", "--rule", "a + b >= 1", "--to", "sql"}), HasSubstr("one column's name"));
  EXPECT_EQ(warnings(kEvaluateStudents + Words{"--rule", "math >= 600 and math <= 650", "--lower-is-better", "math"}),
            "");
}

TEST(RuleCommands, NamesInFlagsTakeDoubledQuotes) {
  const Scratch scratch;
  const std::string file = scratch.write("in.csv", "\"a \"\"b\"\"/c\",\"s=\"\"\",g\n1,x,A\n2,x,B\n3,y,A\n");
  const auto json =
      commandJson({"evaluate", file, "--rank", R"("r"""="a ""b""/c"/"s=""")", "--define", R"("d="" 1" = "r""" + 1)",
                   "--where", R"("s=""" = x)", "--rule", R"("d="" 1" < 60)", "--group", "g", "--focus", "B"});
  EXPECT_EQ(json["current"]["selected"], 1);
  EXPECT_EQ(json["current"]["focus"], 1);
}

TEST(RuleCommands, TranslateTakesADialect) {
  const Words words{"translate", "--rule", "a >= 1", "--to", "sql", "--dialect"};
  EXPECT_THAT(runCommand(words + Words{"MySQL"}).out, HasSubstr("t.`a` >= 1"));
  EXPECT_THAT(runCommand(words + Words{"oracle"}).err, HasSubstr("standard, mysql, sqlserver, bigquery"));
}

}  // namespace

}  // namespace greenline
