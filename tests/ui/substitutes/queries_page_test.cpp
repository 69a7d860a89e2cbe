#include "ui/queries/queries_page.h"

#include <QAction>

#include "tests/ui/substitutes/page_fixture.h"
#include "ui/import/match_columns_dialog.h"
#include "ui/queries/labels_dialog.h"
#include "ui/queries/typed_table_dialog.h"

namespace greenline {
namespace {

class QueriesWorkspace : public PageFixture<QueriesPage> {
 protected:
  TypedTableDialog& typeInto(const QString& table) {
    for (QAction* action : page.menuActions()) {
      if (action->text().startsWith("Type or Paste " + table)) action->trigger();
    }
    return *page.findChildren<TypedTableDialog*>().back();
  }
};

TEST_F(QueriesWorkspace, OpensOnTheSampleAndSaysWhatItIs) {
  EXPECT_THAT(headline(), testing::StartsWith("“chemist”: 53.2% women"));
  const std::string credits = toStd(child<QLabel>("credits").text());
  for (const char* words : {"2013", "perceived gender", "model-labelled"})
    EXPECT_THAT(credits, testing::HasSubstr(words));
  EXPECT_FALSE(document.isModified());
}

TEST_F(QueriesWorkspace, SearchesSelectsAndExports) {
  searchFor("reception");
  EXPECT_EQ(document.project().queries.request.query, "receptionist");
  clickCard("secretary");
  EXPECT_THAT(headline(), testing::HasSubstr("not measured"));

  auto& chart = child<FrontierChart>();
  chart.grab();
  const FrontierPoint best = chart.frontierData().curves[0].points.back();
  QTest::mouseClick(&chart, Qt::LeftButton, {}, chart.positionOf(best).toPoint());
  EXPECT_EQ(document.project().queries.substitute, "insurance sales agent");
  EXPECT_THAT(exportedSvg(), testing::HasSubstr("insurance sales agent"));
}

TEST_F(QueriesWorkspace, TellsTwoFilesApart) {
  open("reply.json", R"(["boss", ["chief", "founder"]])");
  open("labels.csv", "query,rank,label\nboss,1,man\nfounder,1,man\nfounder,2,woman\n");
  EXPECT_EQ(headline(), "“founder”: 50.0% women, related search 2 of 2 for “boss” (0.0% women).");
}

TEST_F(QueriesWorkspace, LeadsFromAnAuditSheetToItsShares) {
  open("audit.csv",
       "Search term,Position,Perceived gender\nboss,1,man\nboss,2,No person\nboss,3,man\nboss,4,male\nboss,5,woman\n"
       "founder,1,man\nfounder,2,female\n");
  EXPECT_THAT(notice(), testing::HasSubstr("which column is which"));
  child<Notice>().findChild<QPushButton*>()->click();
  Job::waitUntilAllIdle();
  child<MatchColumnsDialog>().accept();
  Job::waitUntilAllIdle();
  EXPECT_EQ(headline(), "“boss”: 20.0% women.");

  child<Notice>().findChildren<QPushButton*>().back()->click();
  child<LabelsDialog>().accept();
  Job::waitUntilAllIdle();
  EXPECT_EQ(headline(), "“founder”: 50.0% women, against “boss” (25.0% women).");
  EXPECT_EQ(notice(), "");
}

TEST_F(QueriesWorkspace, APlainListIsForTheQueryInView) {
  searchFor("librarian");
  open("ideas.txt", "teacher, primary\nchemist\n");
  EXPECT_THAT(headline(), testing::HasSubstr("related search 2 of 2 for “librarian”"));

  TypedTableDialog& typed = typeInto("Related");
  typed.paste("chemist\n");
  typed.accept();
  Job::waitUntilAllIdle();
  EXPECT_THAT(headline(), testing::HasSubstr("related search 1 of 1 for “librarian”"));
}

TEST_F(QueriesWorkspace, EnterMovesToTheNextRowInsteadOfClosingTheSheet) {
  TypedTableDialog& related = typeInto("Related");
  ASSERT_TRUE(QTest::qWaitForWindowActive(&related));
  auto* sheet = related.findChild<QTableWidget*>();
  sheet->setCurrentCell(1, 0);
  QTest::keyClick(sheet, Qt::Key_Return);
  EXPECT_TRUE(related.isVisible());
  EXPECT_EQ(sheet->currentIndex(), sheet->model()->index(2, 0));
}

TEST_F(QueriesWorkspace, TakesPastedTablesAndNamesTheRowOfAFault) {
  TypedTableDialog& results = typeInto("Results");
  results.paste("boss\t50\t5\nchief, acting\t10\t50\n");
  results.accept();
  ASSERT_TRUE(results.isVisible());
  EXPECT_THAT(toStd(results.findChild<Notice*>()->text()), testing::HasSubstr("line 3"));
  results.findChild<QTableWidget*>()->setCurrentCell(2, 2);
  results.paste("5");
  results.accept();

  TypedTableDialog& related = typeInto("Related");
  related.paste("query,position,related_query\nboss,1,\"chief, acting\"\n");
  related.accept();
  Job::waitUntilAllIdle();
  EXPECT_THAT(headline(), testing::StartsWith("“chief, acting”: 50.0% women"));
  EXPECT_EQ(typeInto("Results").csv(), "query,results,women\nboss,50,5\n\"chief, acting\",10,5\n");
}

}  // namespace
}  // namespace greenline
