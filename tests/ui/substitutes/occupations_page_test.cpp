#include "ui/occupations/occupations_page.h"

#include <QAbstractItemModelTester>
#include <QSlider>

#include "tests/ui/substitutes/page_fixture.h"
#include "ui/occupations/hierarchy_view.h"
#include "ui/occupations/limit_controls.h"

namespace greenline {
namespace {

using testing::HasSubstr;
using testing::StartsWith;

int entriesUnder(const QAbstractItemModel& model, const QModelIndex& parent = {}) {
  int entries = model.rowCount(parent);
  for (int row = 0; row < model.rowCount(parent); ++row) entries += entriesUnder(model, model.index(row, 0, parent));
  return entries;
}

using OccupationsWorkspace = PageFixture<OccupationsPage>;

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
  EXPECT_EQ(cell("13-2099", HierarchyModel::Notes), "shared, catch-all");
}

TEST_F(OccupationsWorkspace, OpensOnAnAnswerWithoutChangingTheProject) {
  EXPECT_THAT(headline(), StartsWith("Software quality assurance analysts and testers"));
  EXPECT_THAT(toStd(child<QLabel>("credits").text()), HasSubstr("2025"));
  EXPECT_FALSE(document.isModified());
}

TEST_F(OccupationsWorkspace, SearchesSelectsRevealsThePathAndExports) {
  searchFor("sofware engineer");
  EXPECT_EQ(document.project().occupations.request.occupation, "Software developers");
  clickCard("Web and digital interface designers");
  EXPECT_THAT(headline(), StartsWith("Web and digital interface designers"));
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
  EXPECT_EQ(entriesUnder(tree), 1447);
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

TEST_F(OccupationsWorkspace, TakesACompanysOwnTablesOneAfterTheOther) {
  open("tree.csv", "code,title,parent\ne,Engineering,\ne1,Backend,e\ne2,Support,e\no,Office,\n");
  EXPECT_THAT(notice(), HasSubstr("workforce table"));
  EXPECT_EQ(page.chartInView(), nullptr);
  open("staff.csv", "occupation,soc_codes,employed,pct_women,moe_women\nBackend,e1,90,15,4\n<b>Help,e2,60,46,7\n");
  EXPECT_EQ(notice(), "");
  EXPECT_EQ(headline(), "<b>Help: 46.0% women, 2 steps from Backend (15.0% women).");
  EXPECT_NEAR(child<FrontierChart>().livePoint()->error.value().low, 46 - 7, 1e-9);
  page.findChild<QCheckBox*>("paperAxes")->click();
  const Range error = child<FrontierChart>().livePoint()->error.value();
  EXPECT_NEAR(error.low, 0.89, 1e-9);
  EXPECT_EQ(error.high, 1);
}

}  // namespace
}  // namespace greenline
