#include <fmt/format.h>
#include <gmock/gmock.h>

#include "core/table/load.h"
#include "core/table/rows/row_feeder.h"
#include "core/table/text/text_reader.h"
#include "tests/support/scratch.h"
#include "tests/support/table_cells.h"
#include "tests/support/workbook_writer.h"

namespace greenline {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

constexpr std::string_view kGradebook = "name,id,score\n , Points Possible ,100\nAl,1,50\n\nBo,2,60\n";

Table without(std::vector<SkippedLine> lines, std::string_view text = kGradebook) {
  return parseTable(text, "t.csv", {.skippedLines = std::move(lines)});
}

TEST(SkippedLines, AreDroppedAndOthersKeepTheirNumbers) {
  const Table table = without({{5, ""}, {2, ""}, {2, "Points Possible"}});
  EXPECT_EQ(cellsOf(table), (Cells{{"name", "id", "score"}, {"Al", "1", "50"}}));
  EXPECT_EQ(table.placeOf(0), "t.csv, line 3");
  EXPECT_EQ(table.contents().firstSheetRow, 3);
  EXPECT_THAT(table.skippedLines(), ElementsAre(SkippedLine{2, "Points Possible"}, SkippedLine{5, "Bo"}));
  EXPECT_THAT(table.notices(), ElementsAre("Left out line 2, which starts with \"Points Possible\".",
                                           "Left out line 5, which starts with \"Bo\"."));
}

TEST(SkippedLines, StayUnlessTheyOpenAsExpected) {
  const Table table = without({{3, "Points Possible"}, {4, ""}, {9, "Total"}});
  EXPECT_EQ(table.rowCount(), 3);
  EXPECT_THAT(table.skippedLines(), IsEmpty());
  EXPECT_THAT(table.notices(), ElementsAre(HasSubstr("line 3: it starts with \"Al\""), HasSubstr("line 4: it is blank"),
                                           HasSubstr("line 9: the file ends")));
}

TEST(SkippedLines, MustStartARowOfTheFile) {
  const std::string_view wrapped = "a,b\n1,\"x\ny\"\n2,z\n";
  EXPECT_THAT([] { without({{6, ""}}); }, refusesWith("t.csv, line 6", "ends before"));
  EXPECT_THAT([] { without({{0, ""}}); }, refusesWith("t.csv", "line 0"));
  EXPECT_THAT([&] { without({{3, ""}}, wrapped); }, refusesWith("line 3", "starts on line 2"));
  EXPECT_THAT(without({{2, ""}}, wrapped).notices(), ElementsAre(HasSubstr("runs on to line 3")));
}

TEST(SkippedLines, GoBeforeTheHeaderIsGuessed) {
  EXPECT_THAT(without({{1, ""}}, "x,y,z\na,b\n1,2\n3,4\n").columnNames(), ElementsAre("a", "b"));
}

TEST(SkippedLines, LeaveNoGapThatMakesAnApplicantANote) {
  EXPECT_EQ(without({{5, ""}}, "name,sat,gpa\nAl,1,2\nBo,3,4\nCy,5,6\nTest,0,0,0\nDi,,\n").rowCount(), 4);
}

TEST(SkippedLines, AreFoundInAnyChunk) {
  std::string text = "n,word\n";
  Cells expected = {{"n", "word"}};
  ReadOptions options;
  for (std::size_t line = 2; line <= 2000; ++line) {
    text += fmt::format("{0},w{0}\n", line);
    if (line % 100 < 2) {
      options.skippedLines.push_back({line, std::to_string(line)});
    } else {
      expected.push_back({std::to_string(line), fmt::format("w{}", line)});
    }
  }
  for (const std::size_t chunk : {7, 500, 100'000}) {
    const Table table = readText(streamOf(text), "t", options, {}, chunk);
    EXPECT_EQ(cellsOf(table), expected);
    EXPECT_EQ(table.skippedLines(), options.skippedLines);
  }
}

TEST(SkippedLines, AreRowsInOtherKindsOfFile) {
  const Scratch scratch;
  const std::string book = zipOf(workbookParts({{"Sheet", rowsXmlOf({{"a", "b"}, {"most", "100"}, {"x", "1"}})}}));
  const Table sheet = loadTable({.path = scratch.write("t.xlsx", book), .options = {.skippedLines = {{2, "most"}}}});
  EXPECT_EQ(cellsOf(sheet), (Cells{{"a", "b"}, {"x", "1"}}));
  EXPECT_EQ(sheet.placeOf(0), "t.xlsx, row 3");

  const Monitor monitor;
  TableBuilder builder("t.sav", {.skippedLines = {{1, ""}}}, {.kind = FileKind::Spss});
  builder.setNames({"a"});
  RowFeeder feeder(builder, RowFeeder::Names::AlreadySet, monitor);
  for (const std::size_t row : {1, 2}) {
    feeder.startRow(row);
    feeder.addCell(0, std::to_string(row));
    feeder.endRow();
  }
  feeder.flush();
  EXPECT_EQ(cellsOf(builder.finish()), (Cells{{"a"}, {"2"}}));
}

}  // namespace
}  // namespace greenline
