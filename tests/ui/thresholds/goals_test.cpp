#include <QToolButton>

#include "tests/ui/thresholds/workspace_fixture.h"
#include "ui/charts/frontier/frontier_chart.h"
#include "ui/common/text_table.h"

namespace greenline {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::StartsWith;

class MortgageWorkspace : public ThresholdsWorkspace {
 protected:
  MortgageWorkspace() : ThresholdsWorkspace(onCutoffs()) {}

  static ThresholdWork onCutoffs() {
    ThresholdWork opened = sampleNamed("mortgages").workInWindow();
    opened.request.limits.forms = {RuleForm::Cutoffs};
    return opened;
  }
};

TEST_F(MortgageWorkspace, AsksForFourFifthsWithACeilingAndNeverShowsATargetShare) {
  type("Mean at most", "0.08");
  EXPECT_EQ(text("verdict"), "✓ Meets the goal of a 0.8 impact ratio, and every limit");
  EXPECT_GE(std::stod(figure("Lowest impact ratio")), 0.8);
  EXPECT_LE(std::stod(figure("denied")), 8);
  for (const char* view : {"Histograms", "Heatmaps", "Trade-off", "Groups", "Outcome", "Will it hold?", "Compare"}) {
    showView(view);
    for (const QLabel* label : page.findChildren<QLabel*>())
      EXPECT_FALSE(label->isVisible() && label->text().contains("target", Qt::CaseInsensitive)) << toStd(label->text());
  }
}

TEST_F(MortgageWorkspace, SaysWhenTodaysRateIsOutOfReach) {
  choose("Keep it", "No higher than today");
  EXPECT_THAT(text("searchStatus"), HasSubstr("today's mean of denied is out of reach"));
}

TEST_F(MortgageWorkspace, KeepsAFoldedSectionFoldedWhenAnAnswerComes) {
  showView("Groups");
  EXPECT_FALSE(find<QLabel>("gapSentence").isVisible());
  find<QWidget>("groupGap").findChild<QToolButton*>()->click();
  EXPECT_TRUE(find<QLabel>("gapSentence").isVisible());
  find<QWidget>("groupGap").findChild<QToolButton*>()->click();
  type("Mean at most", "0.08");
  EXPECT_FALSE(find<QLabel>("gapSentence").isVisible());
}

TEST_F(MortgageWorkspace, GoesOnWithNoFocusGroup) {
  const std::string before = alternative();
  tick("groups", "Yes", 0);
  EXPECT_TRUE(work().request.pool.focus.empty());
  EXPECT_EQ(alternative(), before);
  for (const char* view : {"Heatmaps", "Groups", "Will it hold?"}) showView(view);
  choose("Aim at", "A target share");
  EXPECT_THAT(text("advice"), HasSubstr("every group's impact ratio"));
}

TEST_F(MortgageWorkspace, DrawsOutcomeAgainstTheRatioAndSeeksTheLowest) {
  showView("Outcome");
  EXPECT_THAT(text("outcomeChange"), AllOf(StartsWith("Mean denied "), HasSubstr("95% interval")));
  EXPECT_FALSE(find<FrontierChart>("outcomeChart").frontierData().curves.at(0).joined);
  const double similar = std::stod(figure("denied"));
  choose("Best rule has", "Lowest mean");
  EXPECT_LT(std::stod(figure("denied")), similar);
  EXPECT_TRUE(find<FrontierChart>("outcomeChart").frontierData().curves.at(0).joined);
  EXPECT_EQ(find<FrontierChart>("frontier").frontierData().axis, FrontierAxis::People);
}

TEST_F(ThresholdsWorkspace, ATypedRuleGetsNoTickWhileItBreaksALimit) {
  choose("Aim at", "A range of shares");
  EXPECT_EQ(work().request.aim.minShare, 0.28);
  type("alternativeRule", "school_rank <= 15");
  EXPECT_EQ(text("verdict"), "✓ Meets the goal of at least 28.0%");
  type("Min. impact ratio", "0.9");
  EXPECT_THAT(text("verdict"),
              AllOf(StartsWith("✕ Meets the goal, but has an impact ratio of 0.8"), HasSubstr("(under 0.9)")));
}

TEST_F(ThresholdsWorkspace, TakesAFurtherGroupColumnAReferenceAndStrata) {
  choose("Aim at", "Every group's impact ratio");
  choose("Also by", "sex");
  showView("Groups");
  choose("Reference group", "Black");
  choose("Strata", "free_lunch");
  const TextTableModel& tests = find<TextTableView>("Shortfalls and tests").table();
  EXPECT_TRUE(tests.headings().contains("Odds ratio"));
  QStringList groups;
  for (int row = 0; row < tests.rowCount(); ++row) groups << tests.cellText()(row, 0);
  EXPECT_TRUE(groups.contains("White") && !groups.contains("Black"));
  EXPECT_TRUE(groups.contains("sex: Female") || groups.contains("sex: Male"));

  find<QAbstractButton>("Remove the group column sex").click();
  settle();
  EXPECT_TRUE(work().request.pool.alsoGroups.empty());
}

}  // namespace
}  // namespace greenline
