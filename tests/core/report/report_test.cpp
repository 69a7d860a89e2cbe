#include "core/report/report.h"

#include <fmt/format.h>
#include <gmock/gmock.h>

#include <numeric>

#include "core/analysis/samples.h"
#include "core/project/data_files.h"
#include "core/report/table_folder.h"
#include "tests/core/report/reading.h"
#include "tests/support/scratch.h"

namespace greenline {
namespace {

using testing::HasSubstr;
using testing::Not;

class ReportContent : public testing::Test {
 protected:
  // Each line is a group, a score, how many such people there are, and whether they did well.
  void load(const std::string& lines) {
    work.data.path = scratch.write("pool.csv", "group,score,people,well\n" + lines);
    work.request.pool = {.group = "group", .focus = {"F"}, .weight = "people"};
    work.request.current = parseRule("score >= 3");
    work.alternative = parseRule("score >= 2");
  }
  std::string words() const { return wordsOf(reportOn(project)); }

  Scratch scratch;
  Project project;
  ThresholdWork& work = project.thresholds;
};

constexpr auto kLargePool = "F,1,400,0\nF,2,170,1\nF,3,130,1\nG,1,500,0\nG,2,110,0\nG,3,390,1\n";

TEST_F(ReportContent, TellsTheSampleFromQuestionToLimits) {
  work = sampleNamed("students").work;
  work.request.limits.maxConditions = 1;
  work.request.checks.secondGroup = "sex";
  work.pinned = {parseRule("math >= 650"), parseRule("height >= 2")};
  const Report report = reportOn(project);
  const std::string text = wordsOf(report);
  for (const char* part :
       {"school_rank ≤ 10 selects 661, 28.1% Black (now 601, 11.6%). Keeps 438, drops 163, adds 223.", "The question",
        "6,110 rows read: 6,098 used, 12 with no group.", "Project STAR", "Groups by sex", "Will it hold?",
        "Pinned 1|math ≥ 650|", "height is not among the scores", "question for counsel", "Limits", "Small cells"}) {
    EXPECT_THAT(text, HasSubstr(part));
  }
  EXPECT_THAT(text, HasSubstr(hashOfFile(GREENLINE_SOURCE_DIR "/resources/data/students_grade3.csv")));
  EXPECT_THAT(text, Not(testing::ContainsRegex("[Aa]udit|[Ff]air|[Ll]egal|[Cc]ompliant|[Nn]eutral")));
  EXPECT_EQ(itemsOf<ScoreFigure>(report).size(), 2U);
  EXPECT_EQ(itemsOf<RateFigure>(report).size(), 1U);
  EXPECT_EQ(itemsOf<RuleFrontierFigure>(report).size(), 1U);
}

TEST_F(ReportContent, HistogramsKeepATailThatOnlyOneGroupFills) {
  std::string lines = "F,19,2,0\nG,60,1,0\n";
  for (int score = 0; score < 20; ++score) {
    lines += "G," + std::to_string(score) + ",100,0\n";
    if (score < 10) lines += "F," + std::to_string(score) + ",50,0\n";
  }
  load(lines);
  const Histogram histogram = itemsOf<ScoreFigure>(reportOn(project)).at(0).histogram;
  EXPECT_GE(histogram.axis.edges.range().high, 19);
  EXPECT_LT(histogram.axis.edges.range().high, 30);
  for (const Layer& layer : histogram.layers) {
    EXPECT_NEAR(std::accumulate(layer.cells.begin(), layer.cells.end(), 0.0), layer.inFocus ? 502 : 2001, 1e-6);
  }
}

TEST_F(ReportContent, SaysAtOnceThatAHoldoutMakesTheCountsSmaller) {
  work = sampleNamed("students").work;
  work.request.checks.holdout = 0.3;
  EXPECT_THAT(words(), HasSubstr("leave out the 30% of rows"));
}

TEST_F(ReportContent, WithholdsNothingFromALargePool) {
  load(kLargePool);
  EXPECT_THAT(words(), HasSubstr("Current|F|700|130|18.6%|0.48|-9.00|<0.001|under 0.80|"));
  EXPECT_THAT(words(), HasSubstr("Keeps 520, drops 0, adds 280."));
  EXPECT_THAT(words(), Not(HasSubstr("|withheld|")));
}

TEST_F(ReportContent, ShowsASmallGroupOnlyWithAnother) {
  load(std::string(kLargePool) + "H,1,40,0\nH,3,7,1\n");
  EXPECT_THAT(words(), HasSubstr("Current|G + H|1,047|397|"));
  EXPECT_THAT(words(), Not(HasSubstr("|390|")));
  project.smallestCellShown = 7;
  EXPECT_THAT(words(), HasSubstr("Current|H|47|7|"));
}

TEST_F(ReportContent, KeepsASmallFocusCountOutOfSentencesAndCharts) {
  load("F,1,400,0\nF,2,170,1\nF,3,4,1\nG,1,500,0\nG,2,110,0\nG,3,396,1\n");
  const Report report = reportOn(project);
  EXPECT_THAT(wordsOf(report), HasSubstr("Current|score ≥ 3|400|withheld|withheld|"));
  EXPECT_THAT(wordsOf(report), Not(testing::AnyOf(HasSubstr(" 1.0%"), HasSubstr("|1.0%"), HasSubstr("396"))));
  EXPECT_TRUE(itemsOf<RuleFrontierFigure>(report).empty());
  EXPECT_TRUE(itemsOf<RateFigure>(report).empty());
}

TEST_F(ReportContent, WithholdsARuleThatAddsOnlyAFew) {
  load("F,1,400,0\nF,2,3,1\nF,3,130,1\nG,1,500,0\nG,3,390,1\n");
  EXPECT_THAT(words(), HasSubstr("score ≥ 2: its counts are withheld"));
  EXPECT_THAT(words(), Not(testing::AnyOf(HasSubstr("523"), HasSubstr("|133|"))));
}

TEST_F(ReportContent, WarnsOfHarmToAHiddenGroupWithoutNamingIt) {
  load(std::string(kLargePool) + "H,1,40,0\nH,3,7,1\n");
  EXPECT_THAT(words(), HasSubstr("A group that is not shown by itself does worse"));
  EXPECT_THAT(words(), Not(HasSubstr("“H” does worse")));
}

TEST_F(ReportContent, WithholdsAnOutcomeThatAlmostAllShare) {
  load(std::string(kLargePool) + "G,3,2,0\nG,1,50,1\n");
  work.request.pool.outcome = "well";
  EXPECT_THAT(words(), HasSubstr("Mean well|withheld|0.860|"));
}

TEST_F(ReportContent, CountsRespondentsNotSurveyWeights) {
  load(kLargePool);
  work.request.pool.weightKind = WeightKind::Survey;
  EXPECT_THAT(words(), HasSubstr("Selected|withheld|withheld|"));
}

TEST_F(ReportContent, BlursASmallRowTally) {
  work = sampleNamed("students").work;
  project.smallestCellShown = 13;
  EXPECT_THAT(words(), HasSubstr("6,098 rows used. Fewer than 13 more were left out."));
  EXPECT_THAT(words(), Not(HasSubstr("6,110")));
}

TEST_F(ReportContent, WithholdsSmallCellsOfASecondFile) {
  load(kLargePool);
  work.validation.path = scratch.write("next.csv", "group,score,people\nF,1,40\nF,2,20\nF,3,2\nG,1,50\nG,3,38\n");
  EXPECT_THAT(words(), HasSubstr("In next.csv, its counts are withheld"));
  EXPECT_THAT(words(), HasSubstr("In next.csv it selects 60 "));
  EXPECT_THAT(words(), Not(HasSubstr("selects 40 ")));
}

TEST_F(ReportContent, TakesProbabilitiesAndACurrentColumn) {
  work.data.path = scratch.write("p.csv", "p,score,people,now\n0.8,1,100,no\n0.6,2,100,no\n0.2,3,100,yes\n");
  work.request.pool = {.scores = {"score"}, .weight = "people", .probability = "p", .currentColumn = "now"};
  EXPECT_THAT(words(), HasSubstr("Current|p|160|20|12.5%|"));
  EXPECT_THAT(words(), HasSubstr("Current|Everyone else|140|80|57.1%|"));
}

TEST_F(ReportContent, IncludesTheWorkspacesThatWereUsed) {
  work = samples().front().work;
  EXPECT_THAT(workspacesUsed(project), testing::ElementsAre(Workspace::Thresholds));
  project.occupations.request.occupation = "Computer programmers";
  project.occupations.pinned = {"Carpenters"};
  project.queries.request.goal.target = 0.4;
  const Report report = reportOn(project);
  EXPECT_THAT(wordsOf(report), HasSubstr("Carpenters (pinned)"));
  EXPECT_THAT(wordsOf(report), HasSubstr("Search queries"));
  EXPECT_THAT(wordsOf(report), Not(HasSubstr("Threshold rule")));
  EXPECT_EQ(itemsOf<SubstituteFigure>(report).size(), 2U);
}

TEST_F(ReportContent, WritesTablesThatASpreadsheetReadsAsText) {
  load(std::string(kLargePool) + "=H(),1,1400,0\n=H(),3,70,1\n");
  OutputGuard guard({});
  EXPECT_EQ(TableFolder(reportOn(project), scratch.path("tables"), guard).write().size(), 12U);
  EXPECT_THAT(scratch.read("tables/04-groups.csv"), HasSubstr("Current,'=H(),1470,70,4.8%"));
}

TEST_F(ReportContent, ListsTheBestOfEachFormWithItsCautions) {
  work.data.path = GREENLINE_SOURCE_DIR "/resources/data/students_grade2.csv";
  work.request = {
      .pool = {.group = "race", .focus = {"Black"}},
      .current = parseRule("math >= 639"),
      .goal = {.target = 0.35},
      .limits = {.size = {1, 2}, .forms = {RuleForm::Cutoffs, RuleForm::Routes}, .context = {{"free_lunch", "Yes"}}},
      .effort = {.top = 1}};
  work.pinned = {parseRule("math >= 650 or free_lunch = Yes")};
  const std::string text = words();
  for (const char* part :
       {"The best rule of one or two routes is listed as “Alternative”.", "Best cutoffs|math ≥",
        "A rule may ask for free_lunch = Yes", "Pinned 1. The route free_lunch = Yes has no achievement score",
        "free_lunch = Yes|Black|40 to 50||"}) {
    EXPECT_THAT(text, HasSubstr(part));
  }
  EXPECT_THAT(text, Not(HasSubstr("--require")));
  EXPECT_EQ(itemsOf<RuleFrontierFigure>(reportOn(project)).at(0).answer.forms.size(), 2U);
}

TEST_F(ReportContent, WarnsOfACopyOfTheGroupsWithoutCountingAnyone) {
  load("F,1,400,1\nF,3,130,1\nF,3,3,0\nG,1,500,0\nG,3,390,0\n");
  work.request.limits.context = {{"well", "1"}};
  EXPECT_THAT(words(), HasSubstr("well = 1 is nearly a copy of the group column"));
  EXPECT_THAT(words(), HasSubstr("well = 1|group = F|80 or more|nearly a copy|"));
  project.smallestCellShown = 54;
  EXPECT_THAT(words(), HasSubstr("well = 1|group = F|withheld|nearly a copy|"));
  project.smallestCellShown = 0;
  EXPECT_THAT(words(), HasSubstr("well = 1|group = F|99|nearly a copy|"));
}

TEST_F(ReportContent, SaysThatSeatsWereScaledEvenWhenItWithholdsSmallCells) {
  load(kLargePool);
  work.request.limits.seats = Range{400, 800};
  work.request.checks.holdout = 0.3;
  EXPECT_THAT(words(), HasSubstr("the seats are scaled to between"));
}

TEST_F(ReportContent, SaysFromWhichEndARankCounts) {
  load(kLargePool);
  work.data.ranks = {{"place", "score", "well", true}};
  EXPECT_THAT(words(), HasSubstr("percentile from the bottom of score"));
}

}  // namespace
}  // namespace greenline
