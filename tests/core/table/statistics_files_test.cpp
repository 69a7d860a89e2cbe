#include <gmock/gmock.h>
#include <readstat.h>

#include <bit>
#include <functional>

#include "core/base/format.h"
#include "core/table/cells/date_formats.h"
#include "core/table/load.h"
#include "core/table/stored_numbers.h"
#include "tests/support/scratch.h"
#include "tests/support/table_cells.h"
#include "tests/support/workbook_writer.h"
#include "tests/support/xls_writer.h"

namespace greenline {
namespace {

// A transport file gives the width of its first column in this byte.
constexpr std::size_t kTransportWidthAt = 645;

// Writes a file with one column, called X.
class StatisticsFiles : public testing::Test {
 protected:
  using Writer = std::unique_ptr<readstat_writer_t, decltype(&readstat_writer_free)>;
  using Adjustment = std::function<void(readstat_writer_t*, readstat_variable_t*)>;

  static Writer newWriter() {
    Writer writer(readstat_writer_init(), readstat_writer_free);
    readstat_set_data_writer(writer.get(), [](const void* data, std::size_t size, void* out) {
      static_cast<std::string*>(out)->append(static_cast<const char*>(data), size);
      return static_cast<ssize_t>(size);
    });
    return writer;
  }

  static std::string fileOf(decltype(&readstat_begin_writing_dta) begin, const std::vector<double>& values,
                            const Adjustment& adjust = {}) {
    std::string bytes;
    const Writer writer = newWriter();
    readstat_variable_t* variable = readstat_add_variable(writer.get(), "X", READSTAT_TYPE_DOUBLE, 8);
    if (adjust) adjust(writer.get(), variable);
    EXPECT_EQ(begin(writer.get(), &bytes, std::ssize(values)), READSTAT_OK);
    for (const double value : values) {
      EXPECT_EQ(readstat_begin_row(writer.get()), READSTAT_OK);
      readstat_insert_double_value(writer.get(), variable, value);
      readstat_end_row(writer.get());
    }
    EXPECT_EQ(readstat_end_writing(writer.get()), READSTAT_OK);
    return bytes;
  }

  static std::string catalogueOf(const char* format) {
    std::string bytes;
    const Writer writer = newWriter();
    readstat_label_double_value(readstat_add_label_set(writer.get(), READSTAT_TYPE_DOUBLE, format), 1, "White");
    readstat_begin_writing_sas7bcat(writer.get(), &bytes);
    EXPECT_EQ(readstat_end_writing(writer.get()), READSTAT_OK);
    return bytes;
  }

  static std::string sasFileWithFormat(const char* format) {
    return fileOf(readstat_begin_writing_sas7bdat, {1},
                  [&](auto*, auto* variable) { readstat_variable_set_format(variable, format); });
  }

  Table load(const std::string& name, const std::string& bytes) const {
    return loadTable({.path = scratch_.write(name, bytes)});
  }

  const Scratch scratch_;
};

TEST_F(StatisticsFiles, APortableFileKeepsFifteenDigits) {
  std::vector<double> values;
  for (int hundredths = 100; hundredths <= 400; ++hundredths) values.push_back(hundredths / 100.0);
  const std::string bytes = fileOf(readstat_begin_writing_por, values);
  for (const Table& table : {load("a.por", bytes), load("a.zip", zipOf({{"a.por", bytes}}))}) {
    for (std::size_t row = 0; row < values.size(); ++row) EXPECT_EQ(table.cell(row, 0), formatNumber(values[row]));
  }
}

TEST_F(StatisticsFiles, AShortSasNumberIsTheDecimalThatWasStored) {
  for (const double value : {3.3, -1.01, 0.07, 47.84, 1599.0, 0.0, 0.125}) {
    std::string transport = fileOf(readstat_begin_writing_xport, {value});
    transport[kTransportWidthAt] = 4;
    transport.replace(transport.size() - 76, 4, "    ");
    EXPECT_EQ(cellsOf(load("a.xpt", transport)), (Cells{{"X"}, {formatNumber(value)}}));
    const auto stored = std::bit_cast<double>(std::bit_cast<std::uint64_t>(value) >> 32U << 32U);
    EXPECT_EQ(truncatedNumberText(stored, FloatLayout::Ieee, 4), formatNumber(value));
  }
}

TEST_F(StatisticsFiles, ATransportFileMustBeOneWholeTable) {
  std::string whole = fileOf(readstat_begin_writing_xport, std::vector(30, 1.1));
  EXPECT_EQ(load("a.xpt", whole).rowCount(), 30);
  EXPECT_THAT([&] { load("a.xpt", whole.substr(0, whole.size() - 8)); }, refusesWith("a.xpt", "cut short"));
  EXPECT_THAT([&] { load("a.xpt", whole + whole.substr(240)); }, refusesWith("a.xpt", "2 members", "DATASET"));
  // Rows of seven bytes do not end where these records do.
  whole[kTransportWidthAt] = 7;
  EXPECT_THAT([&] { load("a.xpt", whole); }, refusesWith("cut short"));
}

TEST_F(StatisticsFiles, SpssNeedNotCountItsRows) {
  for (const auto compression : {READSTAT_COMPRESS_NONE, READSTAT_COMPRESS_ROWS, READSTAT_COMPRESS_BINARY}) {
    std::string bytes = fileOf(readstat_begin_writing_sav, {1.5, 2.5, 3.5},
                               [&](auto* writer, auto*) { readstat_writer_set_compression(writer, compression); });
    EXPECT_THAT(load("a.sav", bytes).notices(), testing::IsEmpty());
    EXPECT_THAT([&] { load("a.sav", bytes.substr(0, bytes.size() - 20)); }, refusesWith("a.sav"));
    const Table table = load("a.sav", bytes.replace(80, 4, littleEndian(-1)));
    EXPECT_EQ(cellsOf(table), (Cells{{"X"}, {"1.5"}, {"2.5"}, {"3.5"}}));
    EXPECT_THAT(table.notices(), testing::ElementsAre(testing::HasSubstr("how many rows")));
  }
}

TEST_F(StatisticsFiles, SpssOffersItsWeight) {
  const Table table = load("a.sav", fileOf(readstat_begin_writing_sav, {2}, readstat_writer_set_fweight_variable));
  EXPECT_EQ(table.format().weightColumn, "X");
  EXPECT_THAT(table.notices(), testing::ElementsAre(testing::HasSubstr("\"X\"")));
  EXPECT_EQ(load("a.sav", fileOf(readstat_begin_writing_sav, {2})).format().weightColumn, "");
}

TEST_F(StatisticsFiles, LongStringsOfStata119AreRefused) {
  const auto inFormat = [](int version, bool withLongString) {
    return fileOf(readstat_begin_writing_dta, {1}, [=](auto* writer, auto*) {
      readstat_writer_set_file_format_version(writer, version);
      if (withLongString) readstat_add_variable(writer, "essay", READSTAT_TYPE_STRING_REF, 0);
    });
  };
  EXPECT_EQ(load("a.dta", inFormat(119, false)).cell(0, 0), "1");
  EXPECT_EQ(load("a.dta", inFormat(118, true)).cell(0, 0), "1");
  EXPECT_THAT([&] { load("a.dta", inFormat(119, true)); }, refusesWith("a.dta", "\"essay\"", "strL"));
}

TEST_F(StatisticsFiles, RowsDeletedInSasAreLeftOut) {
  std::string bytes = fileOf(readstat_begin_writing_sas7bdat, {10, 20, 30});
  bytes[bytes.find("\xF7\xF7\xF7\xF7") + 56] = 1;
  EXPECT_THAT([&] { load("a.sas7bdat", bytes); }, refusesWith("a.sas7bdat", "deleted", "DATA step"));
  const std::size_t firstRow = bytes.find(littleEndian(std::bit_cast<std::uint64_t>(10.0)));
  bytes[firstRow - 8] = '\x80';
  bytes[firstRow + 24] = 0b0100'0000;
  const Table table = load("a.sas7bdat", bytes);
  EXPECT_EQ(cellsOf(table), (Cells{{"X"}, {"10"}, {"30"}}));
  EXPECT_EQ(table.placeOf(1), "a.sas7bdat, row 3");
  EXPECT_THAT(table.notices(), testing::ElementsAre(testing::HasSubstr("deleted")));
}

TEST_F(StatisticsFiles, ASasFormatIsKnownByItsWholeNameWithoutItsWidth) {
  scratch_.write("formats.sas7bcat", catalogueOf("RACE"));
  EXPECT_EQ(load("a.sas7bdat", sasFileWithFormat("RACE8")).label(0, 0), "White");
  const ZipParts parts = {{"in/b.sas7bdat", sasFileWithFormat("TODDLER")}, {"in/b.sas7bcat", catalogueOf("TODDLER")}};
  EXPECT_EQ(load("b.zip", zipOf(parts)).label(0, 0), "White");
  for (const char* format : {"TODDLER", "TIMELY8.", "DATED", "JULIANS"})
    EXPECT_EQ(dateFormatOf(FileKind::Sas, format).shape, DateFormat::Shape::NoDate) << format;
  for (const char* format : {"DATE9.", "YYMMDDN8", "E8601DA", "WORDDATX"})
    EXPECT_EQ(dateFormatOf(FileKind::Sas, format).isoText(1), "1960-01-02") << format;
  EXPECT_EQ(dateFormatOf(FileKind::Sas, "TOD8.2").isoText(60), "00:01:00");
}

TEST_F(StatisticsFiles, ACatalogueThatCannotBeReadCostsOnlyTheLabels) {
  scratch_.write("formats.sas7bcat", "something else");
  const Table table = load("a.sas7bdat", sasFileWithFormat("RACE"));
  EXPECT_EQ(table.cell(0, 0), "1");
  EXPECT_THAT(table.notices(), testing::ElementsAre(testing::HasSubstr("formats.sas7bcat")));
}

}  // namespace
}  // namespace greenline
