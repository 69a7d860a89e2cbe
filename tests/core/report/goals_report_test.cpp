#include <gmock/gmock.h>

#include "tests/core/report/reading.h"
#include "tests/support/scratch.h"

namespace greenline {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

class GoalReport : public testing::Test {
 protected:
  void load(const std::string& more = {}) {
    work.data.path = scratch.write("pool.csv",
                                   "group,sex,score,well,people\n"
                                   "F,f,1,0,200\nF,m,1,1,100\nF,m,2,1,120\nF,f,2,0,60\nF,m,3,1,90\nF,f,3,0,30\n"
                                   "G,m,1,0,300\nG,f,1,1,100\nG,f,2,1,70\nG,m,2,0,30\nG,f,3,1,400\nG,m,3,0,100\n" +
                                       more);
    work.request = {.pool = {.group = "group", .weight = "people", .outcome = "well"},
                    .current = parseRule("score >= 3"),
                    .aim = {GoalKind::ImpactRatio}};
    work.alternative = parseRule("score >= 2");
  }
  std::string words() const { return wordsOf(reportOn(project)); }

  Scratch scratch;
  Project project;
  ThresholdWork& work = project.thresholds;
};

TEST_F(GoalReport, TellsTheRatioTheLimitsAndTheOutcomeWithNoShare) {
  load();
  work.request.limits.noLowerOutcome = true;
  EXPECT_THAT(words(), AllOf(HasSubstr("score ≥ 2 selects 900, lowest impact ratio 0.83 (now 620, 0.40)"),
                             HasSubstr("Goal|missed|met|"), HasSubstr("Limits|all kept|breaks the outcome|"),
                             HasSubstr("Mean well falls by 0.0348"), HasSubstr("Added||0.679|"),
                             HasSubstr("Selected, group = F|0.750|0.700|"), HasSubstr("Current|F|112.5|0.40|"),
                             Not(HasSubstr("Share|")), Not(HasSubstr("Target"))));
}

TEST_F(GoalReport, GivesOnlyABandWhereTheRatioWouldGiveAwayASmallGroup) {
  load("H,f,3,1,2\nH,f,1,0,5\n");
  EXPECT_THAT(words(), AllOf(HasSubstr("Lowest impact ratio|0.4 to 0.5|0.8 to 0.9|"),
                             Not(HasSubstr("lowest impact ratio 0.83"))));
  project.smallestCellShown = 0;
  EXPECT_THAT(words(), HasSubstr("Lowest impact ratio|0.40|0.83|"));
}

TEST_F(GoalReport, WithholdsTheMeanOfAFewAddedAndTheChangeThatWouldGiveItAway) {
  load("F,m,2.5,1,40\nF,m,2.5,0,3\n");
  work.alternative = parseRule("score >= 2.5");
  EXPECT_THAT(words(), AllOf(HasSubstr("Added||–|"), Not(HasSubstr("0.930")), HasSubstr("Mean well|0.790|withheld|"),
                             Not(HasSubstr("Mean well changes")), Not(HasSubstr("95% interval"))));
  project.smallestCellShown = 0;
  EXPECT_THAT(words(), AllOf(HasSubstr("Added||0.930|"), HasSubstr("Mean well rises")));
}

TEST_F(GoalReport, GivesTheChangeWithoutItsIntervalWhereTheDroppedHideTheAdded) {
  load("F,m,2.5,1,40\nF,m,2.5,0,3\nF,m,4,1,50\nF,m,4,0,30\n");
  work.alternative = parseRule("score >= 2.5 and score <= 3");
  // The mean goes from 540 of 700 to 530 of 663.
  EXPECT_THAT(words(),
              AllOf(HasSubstr("Added||–|"), HasSubstr("Mean well changes by +0.0280"), Not(HasSubstr("95% interval"))));
}

TEST_F(GoalReport, SaysOnItsFirstPageHowTheRuleDidOnUnseenRows) {
  load();
  work.request.checks.holdout = 0.4;
  const Report report = reportOn(project);
  const auto isWhere = [&](const auto& matches) { return std::ranges::find_if(report.items, matches); };
  const auto unseen = isWhere([](const ReportItem& item) {
    const auto* said = std::get_if<ReportParagraph>(&item);
    return said != nullptr && said->text.find("held out it selects") != std::string::npos;
  });
  ASSERT_LT(unseen, isWhere([](const ReportItem& item) {
              return std::holds_alternative<ReportHeading>(item) &&
                     std::get<ReportHeading>(item).text == "The question";
            }));
  EXPECT_THAT(std::get<ReportParagraph>(*unseen).text, HasSubstr("with a lowest impact ratio of 0."));
}

TEST_F(GoalReport, GivesTheRatioOnUnseenRowsUnlessAGroupOfAFurtherColumnIsSmallThere) {
  std::string many;
  for (int copy = 0; copy < 20; ++copy)
    many += "F,f,1,0,20\nF,m,2,1,20\nF,f,3,1,20\nG,m,1,0,20\nG,f,2,1,20\nG,m,3,1,20\n";
  const auto wordsWith = [&](const std::string& more) {
    load(more);
    work.request.pool.alsoGroups = {"sex"};
    work.request.limits.exemptSmallGroups = false;
    work.request.checks.holdout = 0.4;
    return words();
  };
  EXPECT_THAT(wordsWith(many), Not(HasSubstr("the exact figure is withheld")));
  for (int copy = 0; copy < 8; ++copy) many += "F,x,1,0,1\n";
  EXPECT_THAT(wordsWith(many), HasSubstr("Its lowest impact ratio there is under 0.8; the exact figure is withheld."));
}

TEST_F(GoalReport, GivesTheCurrentRuleNoUnseenRatioWhileTheAlternativeHasNone) {
  load();
  work.validation.path = scratch.write("next.csv",
                                       "group,sex,score,well,people\n"
                                       "F,f,1,0,3\nF,f,2,1,60\nF,f,3,1,40\nG,f,1,0,50\nG,f,2,1,50\nG,f,3,1,50\n");
  EXPECT_THAT(words(), AllOf(HasSubstr("Its lowest impact ratio there is 0.6 to 0.7"),
                             Not(HasSubstr("with a lowest impact ratio of"))));
}

TEST_F(GoalReport, DrawsEveryoneInOneHistogramWithoutAFocusGroup) {
  std::string more;
  for (int score = 4; score < 12; ++score) more += "G,f," + std::to_string(score) + ",1,30\n";
  load(more);
  work.request.current = parseRule("top 600 by score");
  work.alternative.reset();
  const std::vector<Layer> layers = itemsOf<ScoreFigure>(reportOn(project)).at(0).histogram.layers;
  ASSERT_EQ(layers.size(), 1U);
  EXPECT_EQ(layers[0].total, 1840);
}

TEST_F(GoalReport, GivesARouteNoShareWithoutAFocusGroup) {
  load();
  work.alternative = parseRule("score >= 3 or score <= 1");
  EXPECT_THAT(tableCalled(reportOn(project), "Routes").rows, testing::Each(testing::SizeIs(3)));
}

TEST_F(GoalReport, JoinsASmallGroupOfAFurtherColumnToAnother) {
  load("F,x,3,1,4\nG,x,1,0,60\n");
  work.request.pool.alsoGroups = {"sex"};
  for (const auto& row : tableCalled(reportOn(project), "Further groups").rows) EXPECT_NE(row[1], "sex = x");
  project.smallestCellShown = 0;
  EXPECT_THAT(words(), HasSubstr("Current|sex = x|64|4|"));
}

}  // namespace
}  // namespace greenline
