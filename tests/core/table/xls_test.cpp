#include <gmock/gmock.h>

#include <bit>

#include "core/table/load.h"
#include "core/table/option_names.h"
#include "tests/support/scratch.h"
#include "tests/support/table_cells.h"
#include "tests/support/xls_writer.h"

namespace greenline {
namespace {

class Xls : public testing::Test {
 protected:
  Table loadBytes(const std::string& bytes, const ReadOptions& options = {}) const {
    return loadTable({.path = scratch_.write("b.xls", bytes), .options = options});
  }
  std::vector<std::string> firstRow(const std::string& records, const std::string& workbookRecords = "") const {
    return cellsOf(loadBytes(compoundFileOf(xlsStreamOf({{"s", records}}, workbookRecords)), {.headerLine = 0}))[1];
  }
  static std::string formula(int column, const std::string& result) {
    return xlsCell(0x0006, 0, column, result + std::string(8, '\0'));
  }
  static std::string otherResult(char kind, char value) {
    return littleEndian(kind, '\0', value, '\0', std::uint16_t{0}, std::uint16_t{0xFFFF});
  }

  const Scratch scratch_;
  const Cells clean_ = {{"race", "sat"}, {"Black", "1200"}, {"White", "1100.5"}, {"White", "900"}};
};

TEST_F(Xls, ChoosesItsSheetAndHeaderAsXlsxDoes) {
  Cells titled = clean_;
  titled.insert(titled.begin(), {{"Applicants in 2026"}, {}});
  const std::string bytes = compoundFileOf(
      xlsStreamOf({{"Old", xlsRows(clean_), true}, {"Cover", xlsRows({{"Read me"}})}, {"Data", xlsRows(titled)}}));
  const Table table = loadBytes(bytes);
  EXPECT_EQ(cellsOf(table), clean_);
  EXPECT_EQ(fileFormatName(table.format()), "xls");
  EXPECT_EQ(table.placeOf(0), "b.xls, sheet \"Data\", row 4");
  EXPECT_EQ(loadBytes(bytes, {.sheet = "old"}).format().headerLine, 1);
  EXPECT_THAT([&] { loadBytes(bytes, {.sheet = "New"}); }, refusesWith("\"New\"", "\"Cover\""));
}

TEST_F(Xls, ReadsNumbersAsTheirStylesMeanThem) {
  const std::string shortNumbers = littleEndian(42 << 2 | 3, XlsStyle::General, -7 * 4 + 2, std::uint16_t{6});
  EXPECT_THAT(
      firstRow(xlsNumber(0, 0, 3.2999999999999994) + xlsNumber(0, 1, 0.07, XlsStyle::Percent) +
               xlsNumber(0, 2, 46023, XlsStyle::Date) + xlsNumber(0, 3, 46023.5, XlsStyle::Date) +
               xlsNumber(0, 4, 2.5, XlsStyle::OwnUnit) + xlsCell(0x00BD, 0, 5, shortNumbers, XlsStyle::Percent)),
      testing::ElementsAre("3.3", "7%", "2026-01-01", "2026-01-01 12:00:00", "2.5", "42%", "-7"));
  EXPECT_THAT(firstRow(xlsNumber(0, 0, 1, XlsStyle::Date), xlsRecord(0x0022, littleEndian(std::uint16_t{1}))),
              testing::ElementsAre("1904-01-02"));
}

TEST_F(Xls, ReadsFormulasAsTheirSavedResultsAndErrorsAsErrors) {
  const std::string longResult =
      xlsRecord(0x0207, xlsString("Gdansk").substr(0, 6)) + xlsRecord(0x003C, littleEndian('\1', u'ń', u's', u'k'));
  EXPECT_THAT(firstRow(formula(0, littleEndian(std::bit_cast<std::uint64_t>(76.1))) + formula(1, otherResult(0, 0)) +
                       longResult + formula(2, otherResult(1, 1)) + formula(3, otherResult(2, 0x07)) +
                       xlsCell(0x0205, 0, 4, "\x2A\x01")),
              testing::ElementsAre("76.1", "Gdańsk", "TRUE", "#DIV/0!", "#N/A"));
}

TEST_F(Xls, ReadsSharedTextsThatAreEmptyOrSpanRecords) {
  const std::string withOneRun = littleEndian(std::uint16_t{5}, '\x08', std::uint16_t{1});
  const std::string texts = xlsRecord(0x00FC, littleEndian(3, 3) + xlsString("") + withOneRun + "Bl") +
                            xlsRecord(0x003C, littleEndian('\1', u'a')) +
                            xlsRecord(0x003C, littleEndian('\0') + "ck..") +
                            xlsRecord(0x003C, ".." + xlsString("White"));
  const auto cell = [](int column, int text) { return xlsCell(0x00FD, 0, column, littleEndian(text)); };
  EXPECT_THAT(firstRow(cell(0, 1) + cell(1, 2) + cell(2, 0), texts), testing::ElementsAre("Black", "White"));
  EXPECT_THAT([&] { firstRow(cell(0, 3), texts); }, refusesWith("text that is missing"));
  EXPECT_THAT([&] { firstRow(cell(0, 0), xlsRecord(0x00FC, littleEndian(1, 1) + withOneRun)); },
              refusesWith("cut short"));
}

TEST_F(Xls, PassesOverAChartOnTheSheet) {
  const std::string chart = xlsRecord(0x0809, littleEndian(0x0020'0600)) +
                            xlsRecord(0x0200, littleEndian(0, 1, 1 << 16)) + xlsNumber(0, 0, 99) +
                            xlsRecord(0x000A, "");
  EXPECT_EQ(cellsOf(loadBytes(compoundFileOf(xlsStreamOf({{"s", xlsRows(clean_) + chart}})))), clean_);
}

TEST_F(Xls, FillsCellsMergedDownwards) {
  Cells merged = clean_;
  merged[3][0] = "";
  const std::string merge = littleEndian(std::uint16_t{1}, std::uint16_t{2}, std::uint16_t{3}, 0);
  EXPECT_EQ(cellsOf(loadBytes(compoundFileOf(xlsStreamOf({{"s", xlsRows(merged) + xlsRecord(0x00E5, merge)}})))),
            clean_);
}

TEST_F(Xls, RefusesDamageAndPasswords) {
  const std::string stream = xlsStreamOf({{"s", xlsRows(clean_)}});
  const std::string whole = compoundFileOf(stream);
  const auto loading = [&](const std::string& bytes) { return [this, bytes] { loadBytes(bytes); }; };
  for (std::size_t size = 8; size < whole.size(); size += 211)
    EXPECT_THAT(loading(whole.substr(0, size)), refusesWith("b.xls", "damaged")) << size;
  EXPECT_THAT(loading(compoundFileOf(stream.substr(0, stream.size() - 22))), refusesWith("damaged"));
  const std::string secondSize = xlsRecord(0x0200, littleEndian(0, 1, 1 << 16));
  EXPECT_THAT(loading(compoundFileOf(xlsStreamOf({{"s", secondSize + xlsRows(clean_)}}))), refusesWith("size twice"));
  EXPECT_THAT(loading(std::string(whole).replace(512 + 4 * 3, 4, littleEndian(2))), refusesWith("loop"));
  EXPECT_THAT(loading(compoundFileOf(xlsStreamOf({{"s", ""}}, xlsRecord(0x002F, "xx")))), refusesWith("password"));
  EXPECT_THAT(loading(compoundFileOf("", "EncryptedPackage")), refusesWith("password"));
  EXPECT_THAT(loading(compoundFileOf("", "WordDocument")), refusesWith("Word"));
  EXPECT_THAT(loading(compoundFileOf(xlsStreamOf({{"s", xlsRecord(0x0200, littleEndian(0, 65'536, -1, 0))}}))),
              refusesWith("limit"));
}

}  // namespace
}  // namespace greenline
