#include <gmock/gmock.h>

#include "core/table/limits.h"
#include "core/table/workbook/workbook_reader.h"
#include "tests/support/table_cells.h"
#include "tests/support/workbook_writer.h"

namespace greenline {
namespace {

Table workbookTable(const ZipParts& parts, const ReadOptions& options = {}) {
  const Monitor monitor;
  return readWorkbook({ZipArchive::fromBytes(zipOf(parts), "b.xlsx"), monitor}, options);
}

auto readingSheet(const std::string& rowsXml) {
  return [=] { workbookTable(workbookParts({{"s", rowsXml}})); };
}

TEST(Workbook, ReadsCellsAsTheirStylesMeanThem) {
  ZipParts parts = workbookParts({{"s", R"(<row r="2"><c r="B2" t="s"><v>0</v></c><c s="1"><v>0.07</v></c>
      <c s="2"><v>46023</v></c><c s="2"><v>46023.5</v></c><c s="3"><v>76.099999999999994</v></c><c t="b"><v>1</v></c>
      <c t="e"><v>#N/A</v></c><c t="inlineStr"><v>1</v><is><t>x</t></is></c><c><f>A1</f></c></row>)"}});
  parts["xl/sharedStrings.xml"] =
      "<sst><si><r><t>a_x000D__x20AC_</t></r><r><t>b</t></r><rPh><t>no</t></rPh></si></sst>";
  parts["xl/styles.xml"] = R"(<s><numFmts><numFmt numFmtId="164" formatCode="[Red]0.0&quot; days&quot;"/></numFmts>
      <cellXfs><xf/><xf numFmtId="9"/><xf numFmtId="14"/><xf numFmtId="164"/></cellXfs></s>)";
  const Table table = workbookTable(parts, {.headerLine = 0});
  EXPECT_THAT(cellsOf(table)[1],
              testing::ElementsAre("a\r€b", "7%", "2026-01-01", "2026-01-01 12:00:00", "76.1", "TRUE", "#N/A", "x"));
  EXPECT_THAT(table.notices(), testing::Contains(testing::HasSubstr("row 2: a formula has no saved result")));
}

TEST(Workbook, ChoosesTheFirstVisibleTableOrTheNamedSheet) {
  const std::string rows = rowsXmlOf({{"a", "b"}, {"1.234", "x"}, {"word", "y"}, {"2", "y"}});
  const ZipParts parts =
      workbookParts({{"Old", rows, true}, {"Blank", ""}, {"Cover", rowsXmlOf({{"Read me"}})}, {"Data", rows}});
  EXPECT_EQ(workbookTable(parts).format().sheet, "Data");
  EXPECT_EQ(workbookTable(parts, {.sheet = "old", .missingCodes = {"word"}}).numbers(0)[0], 1.234);
  EXPECT_THAT([&] { workbookTable(parts).numbers(0); }, refusesWith("b.xlsx, sheet \"Data\", row 3"));
  EXPECT_THAT([&] { workbookTable(parts, {.sheet = "New"}); }, refusesWith("\"New\"", "\"Cover\""));
  EXPECT_THAT([&] { workbookTable(parts, {.sheet = "Blank"}); }, refusesWith("empty"));
}

ZipParts withMerges(const Cells& cells, const std::vector<std::string>& ranges) {
  std::string xml = rowsXmlOf(cells);
  for (const std::string& range : ranges) xml.append("<mergeCell ref='").append(range).append("'/>");
  return workbookParts({{"s", xml}});
}

TEST(Workbook, FillsCellsMergedDownwards) {
  const Cells merged = {{"race", "sat", "site"}, {"Black", "1", "N"}, {"", "2", ""}, {"stale", "3", "S"},
                        {"", "4", "S"},          {"White", "5", "E"}, {"", "", ""},  {"Asian", "6", "W"}};
  const Table table = workbookTable(withMerges(merged, {"A6:A7", "B6:B7", "C2:D3", "A2:A4"}));
  EXPECT_EQ(cellsOf(table), (Cells{{"race", "sat", "site"},
                                   {"Black", "1", "N"},
                                   {"Black", "2", "N"},
                                   {"Black", "3", "S"},
                                   {"", "4", "S"},
                                   {"White", "5", "E"},
                                   {"Asian", "6", "W"}}));
  EXPECT_THAT(table.notices(), testing::ElementsAre(testing::ContainsRegex("row 2: cells are merged.*3 in all")));
}

TEST(Workbook, LeavesMergesInTheHeaderAlone) {
  const Cells cells = {{"race", "Score", ""}, {"", "math", "verbal"}, {"Black", "1", "2"}, {"White", "3", "4"}};
  const Table table = workbookTable(withMerges(cells, {"A1:A2", "B1:C1"}));
  EXPECT_EQ(cellsOf(table), cellsOf(workbookTable(withMerges(cells, {}))));
  EXPECT_THAT(table.notices(), testing::Not(testing::Contains(testing::HasSubstr("merged"))));
}

TEST(Workbook, ReadsFifteenSignificantDigits) {
  const Table table = workbookTable(
      workbookParts({{"s", rowsXmlOf({{"3.2999999999999994", "-0.30000000000000004", "1.23456789012345e-7"}})}}),
      {.headerLine = 0});
  EXPECT_THAT(cellsOf(table)[1], testing::ElementsAre("3.3", "-0.3", "1.23456789012345e-07"));
}

TEST(Workbook, ResolvesRelativeParts) {
  ZipParts parts = workbookParts({{"s", rowsXmlOf({{"a", "b"}, {"1", "2"}})}});
  for (const std::string target : {"../xl/sheet0.xml", "./a/../sheet0.xml", "/xl/sheet0.xml", "../../xl/sheet0.xml"}) {
    parts["xl/_rels/workbook.xml.rels"] = "<r><Relationship Id='id0' Type='t/worksheet' Target='" + target + "'/></r>";
    EXPECT_EQ(workbookTable(parts).cell(0, 1), "2") << target;
  }
}

TEST(Workbook, RefusesDamage) {
  EXPECT_THAT(readingSheet("<row><c>"), refusesWith("damaged"));
  EXPECT_THAT(readingSheet(R"(<row><c t="s"><v>5</v></c></row>)"), refusesWith("damaged"));
  EXPECT_THAT(readingSheet(R"(<row r="2"/><row r="1"/>)"), refusesWith("order"));
  EXPECT_THAT([] { workbookTable({{"notes.txt", "x"}}); }, refusesWith("not an xlsx"));
  ZipParts parts = workbookParts({{"s", ""}});
  parts["xl/sheet0.xml"] = "<!DOCTYPE w [<!ENTITY a 'b'>]><w>&a;</w>";
  EXPECT_THAT([&] { workbookTable(parts); }, refusesWith("document type"));
}

TEST(Workbook, KeepsWithinTheLimits) {
  EXPECT_THAT(readingSheet(std::string(kMaxFreelyUnpackedBytes, ' ')), refusesWith("unpacked size"));
  EXPECT_THAT(readingSheet(R"(<row><c r="ZZZZ1"><v>1</v></c></row>)"), refusesWith("columns", "limit"));
  std::string repeats;
  for (int row = 0; row < 200; ++row) repeats += R"(<row><c t="s"><v>0</v></c></row>)";
  ZipParts parts = workbookParts({{"s", repeats}});
  parts["xl/sharedStrings.xml"] = "<sst><si><t>" + std::string(kMaxCellBytes, 'x') + "</t></si></sst>";
  EXPECT_THAT([&] { workbookTable(parts); }, refusesWith("unpacked size"));
  Cells cells(200, {"", "1"});
  cells[0] = {"a", "b"};
  cells[1][0] = std::string(kMaxCellBytes, 'x');
  EXPECT_THAT([&] { workbookTable(withMerges(cells, {"A2:A200"})); }, refusesWith("unpacked size"));
}

}  // namespace
}  // namespace greenline
