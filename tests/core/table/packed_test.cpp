#include <gmock/gmock.h>
#include <zlib.h>

#include "core/base/hashes.h"
#include "core/table/limits.h"
#include "core/table/load.h"
#include "tests/support/scratch.h"
#include "tests/support/table_cells.h"
#include "tests/support/workbook_writer.h"
#include "tests/support/xls_writer.h"

namespace greenline {
namespace {

using namespace std::string_literals;

class Packed : public testing::Test {
 protected:
  std::string gzipOf(std::string_view bytes) const {
    gzFile file = gzopen(scratch_.path("packing").c_str(), "wb");
    gzwrite(file, bytes.data(), static_cast<unsigned>(bytes.size()));
    gzclose(file);
    return scratch_.read("packing");
  }
  Table load(const std::string& name, const std::string& bytes, const std::string& sheet = "") const {
    return loadTable({.path = scratch_.write(name, bytes), .options = {.sheet = sheet}});
  }
  auto loading(const std::string& name, const std::string& bytes, const std::string& sheet = "") const {
    return [=, this] { load(name, bytes, sheet); };
  }

  const Scratch scratch_;
  const std::string csv_ = "race,sat\nBlack,1200\nWhite,1100\n";
  const Cells cells_ = cellsOf(parseTable(csv_));
};

TEST_F(Packed, ReadsAnyFormatInsideGzipOrZip) {
  for (const std::string& bytes : {csv_, zipOf(workbookParts({{"s", rowsXmlOf(cells_)}})),
                                   compoundFileOf(xlsStreamOf({{"s", xlsRows(cells_)}}))}) {
    const Table gzipped = load("a.gz", gzipOf(bytes));
    EXPECT_EQ(cellsOf(gzipped), cells_);
    EXPECT_EQ(gzipped.format().packing, Packing::Gzip);
    const Table zipped = load("a.zip", zipOf({{"data", bytes}}));
    EXPECT_EQ(cellsOf(zipped), cells_);
    EXPECT_EQ(zipped.format().packing, Packing::Zip);
  }
  EXPECT_EQ(cellsOf(load("pieces.gz", gzipOf(csv_.substr(0, 12)) + gzipOf(csv_.substr(12)) + gzipOf(""))), cells_);
}

TEST_F(Packed, HashesTheFileAsItIsOnDisk) {
  for (const std::string& bytes : {gzipOf(csv_), zipOf({{"a.csv", csv_}})})
    EXPECT_EQ(loadTableWith(Hashing::Take, {.path = scratch_.write("a", bytes)}).hash(), hashOfBytes(bytes));
}

TEST_F(Packed, PassesOverWhatIsNoTable) {
  const Table table = load("a.zip", zipOf({{"out/", ""},
                                           {"out/a.csv", csv_},
                                           {"out/.DS_Store", "x"},
                                           {"__MACOSX/out/._a.csv", "x"},
                                           {"README.txt", "x"},
                                           {"codebook.pdf", "x"}}));
  EXPECT_EQ(cellsOf(table), cells_);
  EXPECT_THAT(table.notices(), testing::ElementsAre(testing::ContainsRegex("out/a.csv.*README.txt.*codebook.pdf")));
  EXPECT_THAT(loading("a.zip", zipOf({{"codebook.pdf", "x"}})), refusesWith("no table", "codebook.pdf"));
}

TEST_F(Packed, OffersSeveralTablesAsSheets) {
  const std::string workbook =
      zipOf(workbookParts({{"One", rowsXmlOf({{"a", "b"}, {"1", "2"}})}, {"Two", rowsXmlOf(cells_)}}));
  const std::string bytes = zipOf({{"in/2025.csv", csv_}, {"in/2026.xlsx", workbook}});
  EXPECT_THAT(loading("a.zip", bytes), refusesWith("\"in/2025.csv\"", "\"in/2026.xlsx\"", "(--sheet NAME)"));
  EXPECT_THAT(loading("a.zip", bytes, "2027.csv"), refusesWith("\"2027.csv\"", "\"in/2025.csv\""));
  EXPECT_EQ(cellsOf(load("a.zip", bytes, "2025.csv")), cells_);
  const FileFormat format = load("a.zip", bytes, "in/2026.xlsx").format();
  EXPECT_EQ(format.sheet, "in/2026.xlsx/One");
  ASSERT_THAT(format.sheets, testing::ElementsAre("in/2025.csv", "in/2026.xlsx/One", "in/2026.xlsx/Two"));
  EXPECT_EQ(cellsOf(load("a.zip", bytes, format.sheets[2])), cells_);
  EXPECT_EQ(cellsOf(load("a.zip", zipOf({{"2026.xlsx", workbook}}), "Two")), cells_);
  EXPECT_THAT(loading("a.zip", zipOf({{"a.csv", csv_}, {"A.csv", csv_}}), "a.csv"),
              refusesWith("several files called"));
}

TEST_F(Packed, DamageIsAnErrorAndNeverOtherRows) {
  for (const std::string& whole : {gzipOf(csv_), zipOf({{"a.csv", csv_}}), zipOf({{"a.csv", csv_}}, false)}) {
    for (std::size_t at = 4; at < whole.size(); ++at) {
      EXPECT_THAT(loading("cut", whole.substr(0, at)), refusesWith("cut", "damaged")) << at;
      std::string changed = whole;
      changed[at] ^= 0x10;
      try {
        EXPECT_EQ(cellsOf(load("changed", changed)), cells_) << at;
      } catch (const DataError& error) {
        EXPECT_THAT(error.what(), testing::StartsWith("changed"));
      }
    }
  }
  EXPECT_THAT(loading("a.gz", gzipOf(csv_) + "Asian,1300\n"), refusesWith("damaged"));
}

TEST_F(Packed, KeepsWithinTheLimits) {
  const std::string megabyte = gzipOf(std::string(kMegabyte, '\n'));
  std::string bomb;
  for (int piece = 0; piece < 200; ++piece) bomb += megabyte;
  EXPECT_THAT(loading("a.gz", bomb), refusesWith("a.gz", "limit on unpacked size"));
  EXPECT_THAT(loading("a.zip", zipOf({{"a.csv", std::string(kMaxFreelyUnpackedBytes + 1, '\n')}})),
              refusesWith("a.zip", "limit on unpacked size"));
  for (const std::string& inner : {bomb, zipOf({{"a.csv", csv_}})}) {
    EXPECT_THAT(loading("a.gz", gzipOf(inner)), refusesWith("inside a packed file"));
    EXPECT_THAT(loading("a.zip", zipOf({{"inner", inner}})), refusesWith("inside a packed file"));
  }
}

TEST_F(Packed, NamesTheFormatsThatAreRefused) {
  const std::pair<std::string, std::string> kFiles[] = {
      {zipOf({{"mimetype", "x"}, {"content.xml", "x"}, {"META-INF/manifest.xml", "x"}}), "ods"},
      {zipOf({{"_rels/.rels", "x"}, {"xl/workbook.bin", "x"}}), "xlsb"},
      {"% Credit\n\n@RELATION credit\n@attribute a numeric\n@data\n1\n", "ARFF"},
      {"PAR1\x15\x04", "Parquet"},
      {zipOf({{"a.parquet", "PAR1\x15\x04"}}), "a.parquet is a Parquet"},
      {gzipOf("X\n\0\0\0\3"s), "rds"},
      {gzipOf("a.csv" + std::string(252, '\0') + "ustar\0"s), "tar"},
      {"7z\xBC\xAF\x27\x1C", "7z"},
      {"BZh91AY&SY", "bzip2"}};
  for (const auto& [bytes, kind] : kFiles)
    EXPECT_THAT(loading("data", bytes), refusesWith("data", kind, "cannot be read. "));
  EXPECT_EQ(load("a.csv", "% passed,@relation\n1,2\n").rowCount(), 1);
}

}  // namespace
}  // namespace greenline
