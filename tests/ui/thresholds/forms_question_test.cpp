#include "tests/ui/thresholds/workspace_fixture.h"

#include "core/import/guess.h"
#include "core/request/forms.h"
#include "ui/common/notice.h"
#include "ui/common/number_box.h"
#include "ui/document/project_session.h"
#include "ui/thresholds/question/popup_box.h"

namespace greenline {
namespace {

using testing::ElementsAre;
using testing::ElementsAreArray;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::StartsWith;

TEST(FormsByDefault, AreAllInTheWindowAndCutoffsForCommands) {
  EXPECT_THAT(ProjectSession::startingProject().thresholds.request.limits.forms, ElementsAreArray(kRuleForms));
  EXPECT_THAT(guessRequest(loadPreview(samples().front().work.data)).limits.forms, ElementsAreArray(kRuleForms));
  EXPECT_THAT(sampleNamed("students").work.request.limits.forms, ElementsAre(RuleForm::Cutoffs));
}

TEST(AnotherFile, LosesTheContextUnitsAndRequirementThatItCannotServe) {
  Request request = sampleNamed("second-route").work.request;
  request.limits.context.insert(request.limits.context.end(), {{"free_lunch", "Maybe"}, {"county", "Knox"}});
  request.limits.units = {{"math", 50}, {"county = Knox", 1}};
  request.limits.requirement = parseRule("math >= 500 or county = Knox");
  const Limits left = trimmedTo(loadPreview(samples().front().work.data), request).limits;
  EXPECT_THAT(left.context, ElementsAre(Filter{"free_lunch", "Yes"}));
  EXPECT_THAT(left.units, ElementsAre(ScoreUnit{"math", 50}));
  EXPECT_TRUE(left.requirement.isEveryone());
}

TEST_F(SecondRouteWorkspace, TicksChooseTheFormsAndTheLastStays) {
  click("A second route");
  EXPECT_THAT(alternative(), HasSubstr("*(free_lunch = Yes)"));
  click("A weighted sum");
  click("Other cutoffs");
  EXPECT_THAT(limits().forms, ElementsAre(RuleForm::Cutoffs));
  document.undoStack().setIndex(0);
  settle();
  EXPECT_TRUE(find<QCheckBox>("A second route").isChecked());
  EXPECT_THAT(alternative(), HasSubstr(" or "));
  EXPECT_LE(page.minimumSizeHint().height(), 640);
}

TEST_F(SecondRouteWorkspace, OneTickKeepsEveryoneSelectedToday) {
  type("Seats, most", "1300");
  click("Keep everyone selected today");
  EXPECT_THAT(changes(), testing::StartsWith("0 dropped"));
  EXPECT_EQ(find<NumberBox>("Most dropped").text(), "0");
  EXPECT_THAT(text("verdict"), StartsWith("✓"));
  type("alternativeRule", "math >= 640 or (school_rank <= 14 and free_lunch = Yes)");
  EXPECT_THAT(text("verdict"), HasSubstr("drops too many"));
  type("Most dropped", "50");
  EXPECT_FALSE(find<QCheckBox>("Keep everyone selected today").isChecked());
}

TEST_F(SecondRouteWorkspace, ContextIsChosenFromTheTableButNeverFromTheGroups) {
  QMenu& menu = find<PopupBox>("Context").menu();
  emit menu.aboutToShow();
  menu.actions().first()->trigger();
  EXPECT_THAT(limits().context, IsEmpty());
  emit menu.aboutToShow();
  QStringList columns;
  for (const QAction* column : menu.actions()) columns << column->text();
  EXPECT_FALSE(columns.contains("race") || columns.contains("math"));
  for (QAction* value : menu.actions().at(columns.indexOf("free_lunch"))->menu()->actions()) {
    if (value->text().startsWith("Yes")) value->trigger();
  }
  EXPECT_THAT(limits().context, ElementsAre(Filter{"free_lunch", "Yes"}));
}

TEST_F(SecondRouteWorkspace, TheRequirementIsCheckedAndThenLeadsEveryRule) {
  type("requirement", "race = Black");
  EXPECT_THAT(toStd(find<Notice>("requirementProblem").text()), HasSubstr("race"));
  EXPECT_FALSE(document.isModified());
  type("requirement", "reading >= 560");
  EXPECT_TRUE(find<Notice>("requirementProblem").isHidden());
  EXPECT_THAT(alternative(), StartsWith("reading >= 560 and "));
  document.undoStack().undo();
  EXPECT_EQ(find<QLineEdit>("requirement").text(), "");
}

TEST_F(SecondRouteWorkspace, LimitsOnSumsReachTheRequestAndLapseWithTheirColumns) {
  EXPECT_EQ(find<QLineEdit>({}, &find<NumberBox>("Most conditions")).placeholderText(), "3 for routes");
  type("Most changed", "900");
  type("Shares in steps of", "0.25");
  type("Unit of school_rank", "10");
  type("Unit of free_lunch = Yes", "2");
  type("requirement", "math >= 500 or free_lunch = Yes");
  EXPECT_EQ(toStd(page.session().error()), "");
  EXPECT_EQ(limits().maxChanged, 900);
  EXPECT_EQ(limits().mixStep, 0.25);
  tick("scores", "school_rank", 0);
  EXPECT_THAT(limits().units, ElementsAre(ScoreUnit{"free_lunch = Yes", 2}));
  choose("Groups", "free_lunch");
  EXPECT_THAT(limits().context, IsEmpty());
  EXPECT_THAT(limits().units, IsEmpty());
  EXPECT_EQ(find<QLineEdit>("requirement").text(), "");
}

TEST_F(SecondRouteWorkspace, PlanningCountsTheFormsThatAreSearched) {
  showView("Will it hold?");
  const std::string everyForm = text("plan");
  EXPECT_THAT(everyForm, HasSubstr("1 context test"));
  click("A weighted sum");
  click("A second route");
  const Analysis& analysis = *page.session().analysis();
  EXPECT_THAT(text("plan"), HasSubstr("1 context test"));
  EXPECT_EQ(planFor(analysis, *analysis.best()).forms, limits().forms);
  EXPECT_NE(text("plan"), everyForm);
}

}  // namespace
}  // namespace greenline
