#include <fmt/format.h>

#include "tests/ui/thresholds/workspace_fixture.h"
#include "ui/charts/plots/diversity_map.h"
#include "ui/common/notice.h"
#include "ui/common/rule_field.h"
#include "ui/thresholds/building/condition_dialog.h"
#include "ui/thresholds/views/formula_row.h"

namespace greenline {
namespace {

using testing::HasSubstr;

class RuleBuilding : public ThresholdsWorkspace {
 protected:
  // Clicks a button of the rule, and then an entry of its menu.
  void pick(const QString& button, const QString& entry) {
    QTest::mouseClick(&find<QToolButton>(button), Qt::LeftButton);
    auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
    ASSERT_NE(menu, nullptr);
    const QList<QAction*> actions = menu->actions();
    const auto found =
        std::ranges::find_if(actions, [&](QAction* it) { return it->text().remove(u'&').startsWith(entry); });
    ASSERT_NE(found, actions.end()) << toStd(entry);
    QTest::mouseClick(menu, Qt::LeftButton, {}, menu->actionGeometry(*found).center());
    settle();
  }
  void tickValue(const QString& list, const QString& value) {
    find<QListWidget>(list, &find<ConditionDialog>())
        .findItems(value, Qt::MatchExactly)
        .at(0)
        ->setCheckState(Qt::Checked);
  }
  void confirm() {
    find<QDialogButtonBox>({}, &find<ConditionDialog>()).button(QDialogButtonBox::Ok)->click();
    settle();
  }
  void dragLine(HistogramChart& chart, double from, double to) {
    drag(chart, {chart.screenScale().pixelOf(from), 40}, {chart.screenScale().pixelOf(to), 40});
  }
  double cutoff(const char* score, std::size_t route) const {
    return cutoffAt(*work().alternative, {columnNode(score), route})->cutoff;
  }
  std::string notice(const QString& name) { return toStd(find<Notice>(name).text()); }
};

TEST_F(RuleBuilding, TwoRoutesAreBuiltAndDraggedWithTheMouse) {
  pick("school_rank ≤ 10", "Remove");
  pick("Add a condition to route 1", "Cutoff on math");
  dragLine(find<ScoreRow>("math").chart(), cutoff("math", 0), 720);
  pick("Add a route", "Cutoff on reading");
  pick("Add a condition to route 2", "Cutoff on math");
  dragLine(find<ScoreRow>("reading").chart(), cutoff("reading", 1), 660);
  dragLine(find<ScoreRow>("math").chart(), cutoff("math", 1), 640);
  dragLine(find<ScoreRow>("math").chart(), cutoff("math", 0), 700);
  EXPECT_EQ(alternative(), "math >= 700 or (reading >= 660 and math >= 640)");
  EXPECT_TRUE(find<QToolButton>("Route 1").isChecked());

  const double all = page.session().figures()->alternative->selected;
  const double first = measureRule(*page.session().pool(), work().request, parseRule("math >= 700")).selected;
  EXPECT_EQ(text("Figures of route 2"), fmt::format("alone brings {}", all - first));
}

TEST_F(RuleBuilding, TheButtonsFollowWhatIsTypedAndTheBoxFollowsTheRoute) {
  type("alternativeRule", "math >= 680 or math >= 640 and free_lunch = yes");
  QTest::mouseClick(&find<QToolButton>("Route 2"), Qt::LeftButton);
  enter(find<NumberBox>({}, &find<ScoreRow>("math")), "630");
  pick("math ≥ 680", "Also pass those with no score");
  EXPECT_EQ(alternative(), "math >= 680 or math is missing or (math >= 630 and free_lunch = yes)");
  pick("free_lunch = yes", "Change");
  tickValue("Values", "No");
  confirm();
  EXPECT_THAT(alternative(), testing::EndsWith("free_lunch in (yes, No))"));
}

TEST_F(RuleBuilding, EveryKindOfConditionHasADialog) {
  pick("Add a condition to route 1", "Category");
  EXPECT_EQ(find<QComboBox>("Column").findText("race"), -1);
  choose("Column", "free_lunch");
  tickValue("Values", "Yes");
  confirm();
  pick("Add a route", "Top 10%");
  choose("Within each", "school");
  confirm();
  pick("Add a route", "Some of several");
  tickValue("Scores", "school_rank");
  confirm();
  pick("Add a route", "Weighted sum");
  confirm();
  EXPECT_THAT(
      alternative(),
      testing::MatchesRegex(
          "\\(school_rank <= 10 and free_lunch = Yes\\) or top 10% by math within school or "
          "at least 2 of \\(math >= 6.., reading >= 6.., school_rank <= ..\\) or 0.5\\*math \\+ 0.5\\*reading >= 6.."));
}

TEST_F(RuleBuilding, AWeightIsDraggedInOneStepAndLeavesTheCurrentRuleAlone) {
  type("currentRule", "0.6*math + 0.4*reading >= 660");
  const int steps = document.undoStack().count();
  auto& row = find<FormulaRow>();
  auto& slider = find<QSlider>("Weight of math", &row);
  const QPointF handle(0.6 * slider.width(), slider.height() / 2.0);
  drag(slider, handle, handle + QPointF(0.2 * slider.width(), 0));

  EXPECT_EQ(formatRule(work().request.current), "(0.6*math + 0.4*reading) >= 660");
  EXPECT_THAT(alternative(), testing::MatchesRegex("0\\.8[0-9]?\\*math \\+ 0\\.(2|1[0-9])\\*reading >= 660"));
  EXPECT_EQ(document.undoStack().count(), steps + 1);
  EXPECT_THAT(row.scoreRow().chart().axis().name, testing::StartsWith("0.8"));
  dragLine(row.scoreRow().chart(), 660, 700);
  EXPECT_NEAR(work().alternative->tree->number, 700, 1);
}

TEST_F(RuleBuilding, DraggingTheLastPlaceChangesTheNumberOfPlaces) {
  type("alternativeRule", "top 601 by math");
  dragLine(find<ScoreRow>("math").chart(), page.session().figures()->alternativeDetails.lastPlaces.at(0).score, 650);
  const double reaching = measureRule(*page.session().pool(), work().request, parseRule("math >= 650")).selected;
  EXPECT_EQ(alternative(), fmt::format("top {} by math", reaching));

  type("alternativeRule", "top 600 by math and reading >= 600");
  pick("top 600 by math", "Fill the places");
  EXPECT_EQ(alternative(), "top 600 by math among (reading >= 600)");
  type("alternativeRule", "top 600 by school_rank");
  EXPECT_THAT(notice("ruleRemarks"), HasSubstr("bottom 600 by school_rank"));
}

TEST_F(RuleBuilding, EachRoutesCornerAndAFormulasLineAreDraggedOnTheHeatmap) {
  type("alternativeRule", "math >= 700 or (math >= 620 and reading >= 680)");
  showView("Heatmaps");
  auto& map = find<DiversityMap>();
  drag(map, map.positionOf(620, 680), map.positionOf(600, 720));
  EXPECT_EQ(cutoff("math", 0), 700);
  EXPECT_NEAR(cutoff("math", 1), 600, 3);
  EXPECT_NEAR(cutoff("reading", 1), 720, 3);
  drag(map, map.positionOf(700, 0), map.positionOf(720, 0) + QPointF(0, 2));
  EXPECT_FALSE(cutoffAt(*work().alternative, {columnNode("reading"), 0}));

  type("alternativeRule", "math + reading >= 1300");
  auto& again = find<DiversityMap>();
  drag(again, again.positionOf(650, 650), again.positionOf(600, 650));
  EXPECT_THAT(alternative(), testing::MatchesRegex("math \\+ reading >= 12(45|50|55)"));
}

TEST_F(RuleBuilding, TypingIsCompletedAndAFaultIsSelected) {
  auto& field = find<RuleField>("alternativeRule");
  field.clear();
  for (const char* piece : {"ma", " >= 650 and fr", " = Y"}) {
    QTest::keyClicks(&field, piece);
    ASSERT_TRUE(field.choices().popup()->isVisible()) << piece;
    QTest::keyClick(field.choices().popup(), Qt::Key_Tab);
  }
  EXPECT_EQ(field.text(), "math >= 650 and free_lunch = Yes");
  for (const auto& [typed, part, words] : {std::tuple("math >= 650 and free_lunch >= 1", "free_lunch", "free_lunch = "),
                                           std::tuple("math >= 650 or race = Black", "race", "group"),
                                           std::tuple("sex or math >= 650", "sex", "needs a comparison")}) {
    type("alternativeRule", typed);
    EXPECT_EQ(field.selectedText(), part);
    EXPECT_THAT(notice("ruleProblem"), HasSubstr(words));
  }
  type("alternativeRule", "math >= 670 or free_lunch = Yse");
  EXPECT_EQ(figure("Selected"), "601");
  EXPECT_THAT(notice("ruleRemarks"), HasSubstr("Did you mean \"Yes\"?"));
}

TEST_F(RuleBuilding, ARuleThatCannotBeAnsweredDoesNotOutlastItself) {
  const std::string path = scratch.write("in.csv", "ratio,odd,g\n0.1,1,A\n0.2,2,B\n0.5,3,A\n0.6,waived,B\n");
  document.reset(
      {.thresholds = {.data = {path},
                      .request = {.pool = {.group = "g", .focus = {"B"}}, .current = parseRule("ratio <= 0.3")}}});
  settle();
  for (const char* field : {"currentRule", "alternativeRule"}) {
    type(field, "ratio <= 0.3 and odd >= 1");
    EXPECT_THAT(toStd(page.session().error()), HasSubstr("waived"));
    type(field, "ratio <= 43%");
    EXPECT_EQ(page.session().error(), "");
    ASSERT_THAT(notice("ruleRemarks"), HasSubstr("0.43"));
    find<QPushButton>({}, &find<Notice>("ruleRemarks")).click();
    settle();
    EXPECT_EQ(find<QLineEdit>(field).text(), "ratio <= 0.43");
    EXPECT_EQ(notice("ruleRemarks"), "");
  }
}

TEST_F(RuleBuilding, PlacesOnALargeTableAreCountedInTheBackground) {
  std::string csv = "x,g\n";
  for (int row = 0; row < 40000; ++row) csv += fmt::format("{},{}\n", row, row % 2 == 0 ? 'A' : 'B');
  document.reset(
      {.thresholds = {.data = {scratch.write("in.csv", csv)},
                      .request = {.pool = {.group = "g", .focus = {"B"}}, .current = parseRule("x >= 39000")}}});
  settle();
  enter(find<QWidget>("alternativeRule"), "top 1500 by x");
  EXPECT_EQ(figure("Selected"), "1,000");
  settle();
  EXPECT_EQ(figure("Selected"), "1,500");
}

}  // namespace

}  // namespace greenline
