#include "ui/occupations/occupations_page.h"

#include <QAbstractItemModelTester>
#include <QClipboard>
#include <QSettings>
#include <QSlider>

#include "core/occupations/substitutes.h"
#include "tests/support/small_onet.h"
#include "tests/ui/substitutes/page_fixture.h"
#include "ui/occupations/hierarchy_view.h"
#include "ui/occupations/limit_controls.h"
#include "ui/occupations/requisitions_dialog.h"

namespace greenline {
namespace {

using testing::HasSubstr;
using testing::StartsWith;

int entriesUnder(const QAbstractItemModel& model, const QModelIndex& parent = {}) {
  int entries = model.rowCount(parent);
  for (int row = 0; row < model.rowCount(parent); ++row) entries += entriesUnder(model, model.index(row, 0, parent));
  return entries;
}

class OccupationsWorkspace : public PageFixture<OccupationsPage> {
 protected:
  void TearDown() override { QSettings().clear(); }

  std::string textOf(const char* label) { return toStd(child<QLabel>(label).text()); }
  void press(const char* button) { QTest::mouseClick(&child<QPushButton>(button), Qt::LeftButton); }
};

TEST(HierarchyModel, PassesTheModelTesterAndShowsWithheldFiguresAsSuch) {
  HierarchyModel model;
  const QAbstractItemModelTester tester(&model, QAbstractItemModelTester::FailureReportingMode::Fatal);
  const auto data = std::make_shared<const OccupationData>(OccupationWork());
  model.setAnswer(data, substituteOccupations(*data, {}), "Web developers");
  model.setAnswer(data, substituteOccupations(*data, {"Cooks", "Black", {}, {}}), "Bartenders");
  EXPECT_EQ(entriesUnder(model), 1447);

  const auto cell = [&](const char* code, int column) {
    return toStd(model.indexOf(*data->hierarchy.find(code), column).data().toString());
  };
  EXPECT_EQ(cell("11-1011", HierarchyModel::Share), "5.6%");
  EXPECT_EQ(cell("11-1011", HierarchyModel::Workers), "1,802,000");
  EXPECT_EQ(cell("11-1031", HierarchyModel::Share), "withheld");
  EXPECT_EQ(cell("55-0000", HierarchyModel::Share), "no figure");
  EXPECT_EQ(cell("35-3011", HierarchyModel::Steps), "6");
  EXPECT_EQ(cell("13-2099", HierarchyModel::Notes), "distant, catch-all, shared");
}

TEST_F(OccupationsWorkspace, OpensOnAnAnswerWithoutChangingTheProject) {
  EXPECT_THAT(headline(), HasSubstr("than Computer programmers (18.5% women): Software quality assurance"));
  EXPECT_TRUE(child<QTreeView>().isVisible() && child<SubstituteList>().isVisible() &&
              child<FrontierChart>().isVisible());
  EXPECT_THAT(toStd(child<QLabel>("credits").text()), HasSubstr("2025"));
  EXPECT_FALSE(document.isModified());
}

TEST_F(OccupationsWorkspace, SearchesSelectsRevealsThePathAndExports) {
  searchFor("sofware engineer");
  EXPECT_EQ(document.project().occupations.request.occupation, "Software developers");
  clickCard("Web and digital interface designers");
  EXPECT_THAT(textOf("selection"), StartsWith("<b>Web and digital interface designers"));
  EXPECT_EQ(child<FrontierChart>().livePoint()->x, 2);

  const auto& tree = child<QTreeView>();
  QStringList marked;
  for (QModelIndex row = tree.model()->index(0, 0); row.isValid(); row = tree.indexBelow(row)) {
    if (row.data(HierarchyModel::OnPathRole).toBool()) {
      marked.append(row.siblingAtColumn(HierarchyModel::Code).data().toString());
    }
  }
  EXPECT_EQ(toStd(marked.join(' ')), "15-1250 15-1252 15-1255");
  EXPECT_THAT(exportedSvg(), HasSubstr("Substitutes for Software developers"));

  document.undoStack().setIndex(0);
  EXPECT_EQ(child<SearchBox>().text(), "Computer programmers");
}

TEST_F(OccupationsWorkspace, AnAmbiguousTitleListsTheChoices) {
  searchFor("nurse");
  EXPECT_FALSE(document.isModified());
  ASSERT_TRUE(popup().isVisible());
  EXPECT_GT(popup().model()->rowCount(), 2);
  QTest::keyClick(&popup(), Qt::Key_Return);
  EXPECT_EQ(document.project().occupations.request.occupation, "Registered nurses");
}

TEST_F(OccupationsWorkspace, SlidersFilterTheListAndTheTree) {
  const QAbstractItemModel& tree = *child<QTreeView>().model();
  const QList<QSlider*> sliders = child<LimitControls>().findChildren<QSlider*>();
  sliders[0]->setValue(70);
  const int cardsAtAnyDistance = cards().rowCount();
  const int entriesAtAnyDistance = entriesUnder(tree);
  EXPECT_LT(entriesAtAnyDistance, 100);

  sliders[1]->setValue(4);
  sliders[1]->setValue(2);
  EXPECT_LT(cards().rowCount(), cardsAtAnyDistance);
  // The four further entries are the current occupation and the three groups above it.
  EXPECT_EQ(entriesUnder(tree), cards().rowCount() + 4);
  document.undoStack().undo();
  EXPECT_EQ(entriesUnder(tree), entriesAtAnyDistance);
}

TEST_F(OccupationsWorkspace, ComparesPinnedAlternativesSideBySide) {
  for (const char* name : {"Web developers", "Software developers"}) {
    clickCard(name);
    QTest::mouseClick(&child<QPushButton>("pin"), Qt::LeftButton);
  }
  const TextTableModel& table = child<ComparisonView>().findChild<TextTableView*>()->table();
  const auto row = [&](int index) {
    return toStd(
        QStringList{table.cellText()(index, 1), table.cellText()(index, 2), table.cellText()(index, 3)}.join('|'));
  };
  EXPECT_EQ(row(0), "Computer programmers|Web developers|Software developers");
  EXPECT_EQ(row(2), "18.5%|36.8%|20.3%");
  QTest::mouseClick(&child<QPushButton>("pin"), Qt::LeftButton);
  EXPECT_THAT(document.project().occupations.pinned, testing::ElementsAre("Web developers"));
}

TEST_F(OccupationsWorkspace, PinsWidenTheSearchOfTheirOwnRoleAlone) {
  searchFor("software engineer");
  clickCard("Computer systems analysts");
  press("pin");
  EXPECT_THAT(textOf("pool"), HasSubstr("2,823,000 workers and goes from 20.3% to 25.1% women"));
  press("copySearch");
  EXPECT_THAT(toStd(QGuiApplication::clipboard()->text()),
              testing::ContainsRegex("\"Software Engineer\" OR .*Systems Analyst"));
  searchFor("carpenter");
  EXPECT_THAT(textOf("pool"), StartsWith("The search reaches"));
  searchFor("15-1252");
  EXPECT_THAT(textOf("pool"), HasSubstr("to 25.1% women"));
}

TEST_F(OccupationsWorkspace, RemembersOnetAndWagesForTheNextProject) {
  open("onet.zip", zipOf(smallOnet()));
  open("wages.csv", kSmallWages);
  Document next;
  OccupationsPage nextPage(next);
  nextPage.show();
  Job::waitUntilAllIdle();
  EXPECT_FALSE(next.isModified());
  EXPECT_THAT(toStd(nextPage.findChild<QLabel*>("credits")->text()), testing::ContainsRegex("NET 99.1.*Wage"));

  emit nextPage.findChild<SearchBox*>()->chosen("Software developers");
  EXPECT_EQ(next.project().occupations.onet.path, scratch.path("onet.zip"));
  EXPECT_THAT(toStd(nextPage.findChild<QLabel*>("headline")->text()), testing::Not(HasSubstr("quality assurance")));
}

TEST_F(OccupationsWorkspace, DoesNotRememberWhatItCouldNotRead) {
  ZipParts damaged = smallOnet();
  damaged["Job Zones.txt"] += "15-1251.00\tnone\r\n";
  open("onet.zip", zipOf(damaged));
  EXPECT_THAT(notice(), HasSubstr("Job Zone"));
  EXPECT_EQ(rememberedPath(Download::Onet), "");
}

TEST_F(OccupationsWorkspace, AnswersAListOfRequisitionsWithTheGoalOfTheWindow) {
  auto& dialog = child<RequisitionsDialog>();
  dialog.show();
  dialog.findChild<QPlainTextEdit*>()->setPlainText("Carpenter\nSoftware Engineer, Senior");
  Job::waitUntilAllIdle();
  auto& sheet = *dialog.findChild<TextTableView*>();
  EXPECT_EQ(sheet.table().cellText()(1, 3), "15-1252");
  EXPECT_EQ(sheet.table().cellText()(1, 4), "20.3%");
  document.edit("Focus", [](Project& project) { project.occupations.request.focus = "Black"; });
  Job::waitUntilAllIdle();
  EXPECT_EQ(sheet.table().cellText()(1, 4), "5.4%");
  emit sheet.activated(sheet.table().index(0, 0));
  EXPECT_EQ(document.project().occupations.request.occupation, "Carpenters");

  dialog.openFile(toQt(scratch.write("open.csv", "Req,Vacancy\n1,Carpenter\n")));
  Job::waitUntilAllIdle();
  EXPECT_EQ(sheet.table().rowCount(), 0);
  QTest::keyClick(dialog.findChild<QComboBox*>(), Qt::Key_End);
  Job::waitUntilAllIdle();
  EXPECT_EQ(sheet.table().cellText()(0, 3), "Carpenters");
  EXPECT_TRUE(OpenFiles::guardForExport().protects(scratch.path("open.csv")));
}

TEST_F(OccupationsWorkspace, TakesACompanysOwnTablesOneAfterTheOther) {
  open("tree.csv", "code,title,parent\ne,Engineering,\ne1,Backend,e\ne2,Support,e\no,Office,\n");
  EXPECT_THAT(notice(), HasSubstr("workforce table"));
  EXPECT_EQ(page.chartInView(), nullptr);
  open("staff.csv", "occupation,soc_codes,employed,pct_women,moe_women\nBackend,e1,90,15,4\n<b>Help,e2,60,46,7\n");
  EXPECT_EQ(notice(), "");
  EXPECT_EQ(headline(), "Nearest and more diverse than Backend (15.0% women): <b>Help (46.0%).");
  EXPECT_THAT(textOf("pool"), HasSubstr("&lt;b&gt;Help"));
  EXPECT_NEAR(child<FrontierChart>().livePoint()->error.value().low, 46 - 7, 1e-9);
  page.findChild<QCheckBox*>("paperAxes")->click();
  const Range error = child<FrontierChart>().livePoint()->error.value();
  EXPECT_NEAR(error.low, 0.89, 1e-9);
  EXPECT_EQ(error.high, 1);
}

}  // namespace
}  // namespace greenline
