#include <gmock/gmock.h>

#include <QMenu>
#include <QTest>
#include <QTimer>

#include "core/analysis/samples.h"
#include "core/base/builtin.h"
#include "core/table/option_names.h"
#include "tests/support/scratch.h"
#include "tests/support/workbook_writer.h"
#include "ui/common/text.h"
#include "ui/import/apply_dialog.h"
#include "ui/import/formula_dialog.h"
#include "ui/import/import_dialog.h"
#include "ui/import/rank_dialog.h"
#include "ui/import/steps/recode_dialog.h"

namespace greenline {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

constexpr const char* kApplicants =
    "sat,gpa,race,school,w\n1400,3.9,White,a,1\n1300,3.1,White,a,2\n1200,3.5,<=50K,a,1\n1100,2.9,White,b,1\n"
    "1000,3.8,<=50K,b,1\n900,2.5,Other,b,1\n800,2.0,,b,1\n";

class ImportTest : public testing::Test {
 protected:
  void open(std::string_view content, const ThresholdWork& current = samples().front().work) {
    show(new ImportDialog(current, toQt(scratch_.write("data.csv", content))));
  }
  void show(TableDialog* dialog) {
    dialog_.reset(dialog);
    dialog->show();
    Job::waitUntilAllIdle();
  }
  ThresholdWork work() const { return static_cast<ImportDialog&>(*dialog_).work(); }

  template <typename Widget>
  Widget* named(const QString& name) const {
    for (Widget* widget : dialog_->findChildren<Widget*>()) {
      if (widget->accessibleName() == name || widget->property("text").toString().remove('&').startsWith(name))
        return widget;
    }
    throw std::runtime_error("No widget is called " + toStd(name));
  }
  std::string messages() const {
    QString all;
    for (const Notice* notice : dialog_->findChildren<Notice*>()) all += notice->text() + '\n';
    return toStd(all);
  }
  bool canOpen() const { return named<QPushButton>("Open")->isEnabled(); }
  void press(const QString& button) {
    QTest::mouseClick(named<QPushButton>(button), Qt::LeftButton);
    Job::waitUntilAllIdle();
  }
  static void clickCell(QTableWidget* table, int row, int column) {
    const QRect cell = table->visualItemRect(table->item(row, column));
    QTest::mouseClick(table->viewport(), Qt::LeftButton, {}, {cell.left() + 10, cell.center().y()});
    Job::waitUntilAllIdle();
  }
  void chooseRole(int row, const QString& role) {
    clickCell(dialog_->findChild<RoleTable*>(), row, RoleTable::kRole);
    QMenu* menu = dialog_->findChild<RoleTable*>()->findChildren<QMenu*>().back();
    for (QAction* action : menu->actions()) {
      if (action->text().startsWith(role)) action->trigger();
    }
    menu->hide();
    Job::waitUntilAllIdle();
  }

  Scratch scratch_;
  std::unique_ptr<TableDialog> dialog_;
};

TEST_F(ImportTest, ShowsItsGuessesAndATallyThatAddsUp) {
  open(kApplicants);
  EXPECT_THAT(messages(), HasSubstr("guesses: scores \"sat\", \"gpa\"; groups in \"race\""));
  EXPECT_THAT(messages(), HasSubstr("7 read = 6 used + 1 with no group"));
  EXPECT_EQ(formatRule(work().request.current), "sat >= 1300");
  EXPECT_EQ(work().request.goal.target, std::nullopt);

  auto* groups = dialog_->findChild<GroupList*>();
  EXPECT_EQ(groups->item(1, GroupList::kName)->text(), "<=50K");
  clickCell(groups, 2, GroupList::kCompare);
  EXPECT_THAT(messages(), HasSubstr("7 read = 5 used + 1 with no group + 1 in groups left out"));
  EXPECT_THAT(work().request.pool.compare, ElementsAre("White"));
  clickCell(groups, 1, GroupList::kFocus);
  EXPECT_FALSE(canOpen());
}

TEST_F(ImportTest, RolesReachTheRequest) {
  open(kApplicants);
  chooseRole(0, "Score, lower");
  chooseRole(1, "Outcome");
  chooseRole(3, "Cohort");
  chooseRole(4, "Survey weight");
  const Request request = work().request;
  EXPECT_EQ(request.pool, (PoolSpec{.group = "race",
                                    .focus = {"<=50K"},
                                    .scores = {"sat"},
                                    .lowerIsBetter = {"sat"},
                                    .weight = "w",
                                    .weightKind = WeightKind::Survey,
                                    .outcome = "gpa"}));
  EXPECT_EQ(request.checks.cohort, "school");
  EXPECT_EQ(formatRule(request.current), "sat <= 1000");
}

TEST_F(ImportTest, OffersToTreatAWordAsMissing) {
  open(std::string(kApplicants) + "waived,3,White,a,1\n");
  EXPECT_FALSE(canOpen());
  QTimer::singleShot(0, [this] {
    Job::waitUntilAllIdle();
    dialog_->findChild<RecodeDialog*>()->accept();
  });
  for (const Notice* notice : dialog_->findChildren<Notice*>(Qt::FindDirectChildrenOnly))
    QTest::mouseClick(notice->findChild<QPushButton*>(), Qt::LeftButton);
  Job::waitUntilAllIdle();
  ASSERT_TRUE(canOpen());
  EXPECT_THAT(work().data.recodes, ElementsAre(Recode{"sat", "waived", ""}));
}

TEST_F(ImportTest, OffersTheFilesOfAnArchive) {
  open(zipOf({{"2025.csv", "a,b\n1,2\n"}, {"2026.csv", kApplicants}}));
  auto* sheet = named<QComboBox>("Sheet");
  ASSERT_EQ(sheet->count(), 2);
  emit sheet->textActivated(sheet->itemText(1));
  Job::waitUntilAllIdle();
  EXPECT_TRUE(canOpen());
}

TEST_F(ImportTest, AddsARank) {
  open(kApplicants);
  QTimer::singleShot(0, [this] { dialog_->findChild<RankDialog*>()->accept(); });
  press("Add a rank");
  EXPECT_THAT(work().data.ranks, ElementsAre(RankColumn{"sat_rank", "sat", "school"}));
  EXPECT_THAT(work().request.pool.lowerIsBetter, ElementsAre("sat_rank"));
  clickCell(dialog_->findChild<RoleTable*>(), 5, RoleTable::kName);
  press("Remove column");
  EXPECT_THAT(work().request.pool.scores, ElementsAre("sat", "gpa"));
}

TEST_F(ImportTest, OffersTheTopTenthInPlaceOfARank) {
  open(kApplicants);
  QTimer::singleShot(0, [this] { named<QPushButton>("Make the top 10%")->click(); });
  press("Add a rank");
  EXPECT_THAT(work().data.ranks, testing::IsEmpty());
  EXPECT_EQ(formatRule(work().request.current), "top 10% by sat within school");
  EXPECT_THAT(messages(), HasSubstr("The current rule will be top 10% by sat within school."));
}

TEST_F(ImportTest, AddsAComputedColumnThatCarriesOverToTheNextFile) {
  open(kApplicants);
  QTimer::singleShot(0, [this] {
    auto* dialog = dialog_->findChild<FormulaDialog*>();
    auto* formula = dialog->findChild<QLineEdit*>("formula");
    dialog->findChild<QLineEdit*>("name")->setText("index");
    formula->setText("sat + 100*school");
    dialog->accept();
    EXPECT_EQ(formula->selectedText(), "school");
    formula->setText("sat + 100*gpa");
    dialog->accept();
  });
  press("Add a formula");
  ThresholdWork first = work();
  EXPECT_THAT(first.data.definitions, ElementsAre(DefinedColumn{"index", "sat + 100*gpa"}));
  EXPECT_THAT(first.request.pool.scores, ElementsAre("sat", "gpa", "index"));

  first.request.current = parseRule("top 3 by index among (school = a)");
  open(kApplicants, first);
  EXPECT_EQ(work(), first);
}

TEST_F(ImportTest, KeepsTheOpenQuestionWhereItFits) {
  ThresholdWork current = samples().front().work;
  current.data.ranks = {{"top", "reading", "school"}};
  current.request.current = parseRule("math >= 600 and top <= 50");
  open(builtinFile("students_grade2.csv"), current);
  EXPECT_EQ(work().request, current.request);
  EXPECT_EQ(work().data.ranks, current.data.ranks);
  show(new ImportDialog(current, {}));
  EXPECT_EQ(work(), current);
}

TEST_F(ImportTest, StartsAfreshWhenOnlySomeScoresMatch) {
  open("math,race\n700,Black\n690,White\n500,White\n");
  EXPECT_THAT(messages(), HasSubstr("guesses"));
  EXPECT_EQ(work().request.goal.target, std::nullopt);
}

TEST_F(ImportTest, AFailedLoadCannotBeAcceptedUntilAnOverrideMendsIt) {
  show(new TableDialog({.path = scratch_.write("a.csv", "gpa\n3,5\n2,5\n")}));
  EXPECT_THAT(messages(), HasSubstr("line 2"));
  EXPECT_FALSE(canOpen());
  QTest::keyClicks(named<QComboBox>("Separator"), "S");
  Job::waitUntilAllIdle();
  ASSERT_TRUE(canOpen());
  EXPECT_EQ(dialog_->source().options.separator, ';');
}

TEST_F(ImportTest, ShowsASavedEncodingThatIsNotACommonOne) {
  show(new TableDialog(
      {.path = scratch_.write("a.csv", "a,b\n1,2\n"), .options = {.encoding = parseEncoding("koi8-r")}}));
  EXPECT_EQ(toStd(named<QComboBox>("Encoding")->currentText()), "KOI8-R");
}

TEST_F(ImportTest, ChoosesASheet) {
  const std::string rows = rowsXmlOf({{"a", "b"}, {"1", "2"}});
  show(
      new TableDialog({.path = scratch_.write("a.xlsx", zipOf(workbookParts({{"One", rows}, {"Two", rows + rows}})))}));
  QTest::keyClick(named<QComboBox>("Sheet"), Qt::Key_Down);
  Job::waitUntilAllIdle();
  EXPECT_EQ(dialog_->preview()->table.format().sheet, "Two");
}

TEST_F(ImportTest, CancelDropsTheLoad) {
  TableDialog dialog({.sample = "mortgages.csv"});
  dialog.reject();
  Job::waitUntilAllIdle();
  EXPECT_EQ(dialog.preview(), nullptr);
}

TEST_F(ImportTest, AppliesARuleButNotOverItsInput) {
  const std::string in = scratch_.write("new.csv", "id,sat\na,1300\nb,\n");
  auto* dialog = new ApplyDialog({.path = in}, parseRule("sat >= 1200"));
  show(dialog);
  EXPECT_THAT(messages(), HasSubstr("selects 1 of 2 rows. Of those turned away, 1 might have passed"));
  dialog->saveTo(toQt(in));
  Job::waitUntilAllIdle();
  EXPECT_THAT(messages(), HasSubstr("never overwritten"));
  dialog->saveTo(toQt(scratch_.path("out.csv")));
  Job::waitUntilAllIdle();
  EXPECT_EQ(scratch_.read("out.csv"), "id,sat,selected\r\na,1300,1\r\nb,,0\r\n");
}

}  // namespace
}  // namespace greenline
