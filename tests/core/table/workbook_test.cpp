#include <gmock/gmock.h>

#include "core/table/limits.h"
#include "core/table/workbook/workbook_reader.h"
#include "tests/support/table_cells.h"
#include "tests/support/workbook_writer.h"

namespace greenline {
namespace {

Table workbookTable(const ZipParts& parts, const ReadOptions& options = {}) {
  const Monitor monitor;
  return readWorkbook(Package::fromBytes(zipOf(parts), "b.xlsx", monitor), options);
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
}

}  // namespace
}  // namespace greenline
