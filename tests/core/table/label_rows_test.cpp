#include <gmock/gmock.h>

#include "core/table/cells/contents.h"
#include "core/table/load.h"
#include "tests/support/scratch.h"
#include "tests/support/table_cells.h"
#include "tests/support/workbook_writer.h"

namespace greenline {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

constexpr std::string_view kImportIds = R"("{""ImportId"":""_recordId""}","{""ImportId"":""QID1""}")";

Table withSecondRow(const std::string& header, const std::string& row, const ReadOptions& options = {}) {
  return parseTable(header + '\n' + row + "\nA1,White,78,2.6\nA2,Black,53,2.4\nA3,White,64,3.3\n", "t.csv", options);
}

TEST(LabelRows, OfQualtricsArePassedOver) {
  const Table table =
      parseTable("ResponseId,Q1\nResponse ID,\"What is\nyour race?\"\n" + std::string(kImportIds) + "\nR_1,White\n");
  EXPECT_EQ(cellsOf(table), (Cells{{"ResponseId", "Q1"}, {"R_1", "White"}}));
  EXPECT_EQ(table.description(1), "What is your race?");
  EXPECT_EQ(table.placeOf(0), "table, line 5");
  EXPECT_EQ(table.contents().firstSheetRow, 4);
  EXPECT_THAT(table.notices(), ElementsAre(AllOf(HasSubstr("2 rows of labels"), HasSubstr("line 2"))));
}

TEST(LabelRows, BecomeDescriptions) {
  const Cells headerLabelsAndLast = {
      {"GEO_ID,NAME,B01_001E,B01_001M",
       "Geography,Geographic Area Name,Estimate!!Total:,Error!!Total:", "Error!!Total:"},
      {"who,race,sat,gpa", "Applicant,Race or ethnicity,Test result,Grade point average", "Grade point average"},
      {"V1,V2,V3,V4", "Respondent,Background,Entrance test,School marks", "School marks"},
      {"id,race,score,height", ",,points,cm", "cm"},
      {"id,race,score,height", "Units,-,(0-100),[m]", "[m]"},
      {"id,race,score,h", "ID,Race,Score,Height\n,,%,cm", "Height (cm)"},
      {"Respondent ID,Your race?,Score?,GPA?", ",Response,Response,Open-Ended Response", "Open-Ended Response"}};
  for (const auto& sample : headerLabelsAndLast) {
    const Table table = withSecondRow(sample[0], sample[1]);
    EXPECT_EQ(table.rowCount(), 3) << sample[1];
    EXPECT_EQ(table.description(3), sample[2]);
  }
}

TEST(LabelRows, AreNeverAnApplicant) {
  for (const std::string row :
       {"A0,Asian,N/A,N/A", "N/A,N/A,N/A,N/A", "Lee,Asian,absent,no score", "Lee,Asian,sick,abroad", ",,-,-",
        "A0,Other race,Score to follow,GPA to follow", "Lee,White,Score to follow,GPA to follow", ",,75 points,",
        "Name withheld,Race unknown,Score pending,", "A0,,points,", ",,(absent),", ",,M,M", ",,600-700,3-4",
        "Name withheld,Other race,,", "ID,Race,Score,3.5"}) {
    const Table table = withSecondRow("id,race,score,gpa", row);
    EXPECT_EQ(table.rowCount(), 4) << row;
    EXPECT_THAT(table.description(2), IsEmpty());
  }
  EXPECT_EQ(withSecondRow("id,race,score,gpa", "ID,Race,Score,GPA", {.missingCodes = {"score"}}).rowCount(), 4);
  EXPECT_EQ(parseTable("code,title\nCode,Title\nx,Cook\n").rowCount(), 2);
}

TEST(LabelRows, ArePassedOverInAWorkbook) {
  const Scratch scratch;
  const std::string rows = rowsXmlOf({{"Q1", "Q2"}, {"Your race?", "Your score?"}, {"x", "1"}, {"y", "2"}});
  const Table table = loadTable({.path = scratch.write("t.xlsx", zipOf(workbookParts({{"Sheet", rows}})))});
  EXPECT_EQ(table.rowCount(), 2);
  EXPECT_EQ(table.description(1), "Your score?");
}

}  // namespace
}  // namespace greenline
