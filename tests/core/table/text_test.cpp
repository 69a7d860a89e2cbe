#include <fmt/format.h>
#include <gmock/gmock.h>

#include <random>

#include "core/table/limits.h"
#include "core/table/load.h"
#include "core/table/rows/row_feeder.h"
#include "core/table/text/text_reader.h"
#include "tests/support/scratch.h"
#include "tests/support/table_cells.h"

namespace greenline {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using namespace std::string_literals;

auto reading(const std::string& text, const ReadOptions& options = {}) {
  return [=] { return parseTable(text, "t.csv", options); };
}

std::string repeated(const std::string& text, std::size_t times) {
  std::string all;
  for (std::size_t count = 0; count < times; ++count) all += text;
  return all;
}

TEST(TextTable, FollowsRfc4180AndKeepsPhysicalLines) {
  const Table table = parseTable("a,b\r\n1,\"x,\"\"y\"\"\r\nz\"\r\n\r\n2, \"q\" \r3,5\" nail\n4,\"Bud\" Lee");
  EXPECT_EQ(cellsOf(table),
            (Cells{{"a", "b"}, {"1", "x,\"y\"\r\nz"}, {"2", "q"}, {"3", "5\" nail"}, {"4", "\"Bud\" Lee"}}));
  EXPECT_EQ(table.placeOf(1), "table, line 5");
  EXPECT_EQ(table.placeOf(3), "table, line 7");
}

TEST(TextTable, RefusesWithThePlace) {
  EXPECT_THAT(reading("a,b\n1,x\n2,\"y\n3,z\n"), refusesWith("t.csv, line 3", "quote"));
  EXPECT_THAT(reading("a,b\n1,x\n2,\"y\n3,\"z, w\"\n"), refusesWith("line 3", "quote"));
  EXPECT_THAT(reading("a,b\n1,x\n2,y,z\n3,x\n"), refusesWith("line 3", "too many cells"));
  EXPECT_THAT(reading("a,b,\n1,x,\n3,x,\n2,y,z,\n"), refusesWith("line 4", "too many cells"));
  EXPECT_THAT(reading("a,b\n1,\0\n"s), refusesWith("line 2", "not text"));
  EXPECT_THAT(reading(" \n,,\n"), refusesWith("t.csv", "empty"));
  EXPECT_THAT(reading("a,b\n1,x\n", {.headerLine = 7}), refusesWith("line 7", "names"));
  EXPECT_THAT([] { parseTable("sat,x, SAT\n1,2,3\n").column("sat"); }, refusesWith("line 1", "ambiguous", "1 and 3"));
  EXPECT_THAT([] { parseTable("sat,gpa\n1,2\n").column("gap"); }, refusesWith("Did you mean \"gpa\""));
}

TEST(TextTable, NamesWhatItCannotOpen) {
  const Scratch scratch;
  EXPECT_THAT([&] { loadTable({.path = scratch.path("gone.csv")}); }, refusesWith("gone.csv", "no such file"));
  EXPECT_THAT([&] { loadTable({.path = scratch.path("")}); }, refusesWith("folder"));
  EXPECT_THAT([&] { loadTable({.path = scratch.write("a.csv", "\xD0\xCF\x11\xE0....")}); }, refusesWith("xls"));
}

TEST(TextTable, SkipsTitlesAndNotes) {
  const Cells clean = {{"sat", "gpa", "race"}, {"1", "2.5", "x"}, {"3", "4.5", "y"}, {"5", "1.5", "x"}};
  for (const std::string above : {"", "Applicants, all\n", "Title,,\nYear,2026,\n,,\n", "# made today\n\n"}) {
    for (const std::string below :
         {"", "\nEnd\n", "Source: us, them, others, 2026\n", "Total,8.5,\n", "3 rows\n", "```\n"}) {
      const Table table = parseTable(fmt::format("{}sat,gpa,race\n1,2.5,x\n3,4.5,y\n5,1.5,x\n{}", above, below));
      EXPECT_EQ(cellsOf(table), clean) << above << below;
      EXPECT_EQ(table.notices().size(), static_cast<std::size_t>(!above.empty() + !below.empty()));
    }
  }
}

TEST(TextTable, KeepsSparseApplicantsAtBothEnds) {
  for (const std::string row : {"Mary Ann Lee,,,\n", ",,,x\n", "Lee,NA,,\n", "Lee,waived,waived,y\n"}) {
    EXPECT_EQ(parseTable(fmt::format("name,sat,gpa,race\n{0}Al,1,2,x\nBo,3,4,y\nCy,3,4,y\n{0}", row)).rowCount(), 5)
        << row;
  }
}

TEST(TextTable, FindsOrInventsNames) {
  EXPECT_EQ(cellsOf(parseTable("1,x\n2,y\n")), (Cells{{"column1", "column2"}, {"1", "x"}, {"2", "y"}}));
  EXPECT_THAT(parseTable("name,2025,2026\nAl,1,2\nBo,3,4\n").columnNames(), ElementsAre("name", "2025", "2026"));
  EXPECT_THAT(parseTable(",a,b\n0,1,2\n1,3,4\n").columnNames(), ElementsAre("column1", "a", "b"));
  EXPECT_THAT(parseTable("Jobs\ncode,title\nx,Cook\n").columnNames(), ElementsAre("code", "title"));
  EXPECT_THAT(parseTable("job,Men,,Women,\n,n,error,n,error\nCook,1,2,3,4\nVet,1,2,3,4\n").columnNames(),
              ElementsAre("job", "Men / n", "Men / error", "Women / n", "Women / error"));
  EXPECT_EQ(reading("a,b\nx,y\n", {.headerLine = 0})().rowCount(), 2);
  EXPECT_THAT(reading("a,b\n7,8\n1,2\n", {.headerLine = 2})().columnNames(), ElementsAre("7", "8"));
}

TEST(TextTable, ReportsShortRows) {
  EXPECT_THAT(parseTable("a,b,c\n1,2,3\n4,5\n6,7,8\n").notices(), Contains(HasSubstr("line 3")));
}

TEST(TextTable, ChunksChangeNeitherCellsNorLines) {
  std::mt19937 random(1);
  const std::vector<std::string> awkward = {"",     "a\nb",  "x,y", "\"", "\r\n", "a longer text",
                                            "50.5", "050.5", ".5",  "5.", "505"};
  Cells expected = {{"n", "score", "text"}};
  std::string text = "n,score,text\r\n";
  std::size_t line = 2;
  for (int row = 0; row < 6000; ++row) {
    // Enough different decimals to be looked up by their digits, beside others with the same digits.
    const std::string score =
        random() % 10 == 0 ? awkward[6 + random() % 5] : fmt::format("{}.{}", random() % 99, random() % 10);
    const std::string& cell = awkward[random() % awkward.size()];
    expected.push_back({std::to_string(row), score, cell});
    text += fmt::format("{},{},\"{}\"\r\n", row, score, cell == "\"" ? "\"\"" : cell);
    line += 1 + std::count(cell.begin(), cell.end(), '\n');
  }
  for (const std::size_t chunk : {7, 100, 4096}) {
    EXPECT_EQ(cellsOf(readText(streamOf(text), "t", {}, {}, chunk)), expected);
    const std::string broken = fmt::format("{0}1,2,3,4\n{0}\"", text);
    EXPECT_THAT([&] { readText(streamOf(broken), "t", {}, {}, chunk); }, refusesWith(fmt::format("line {}:", line)));
  }
}

TEST(TextTable, KeepsEveryCellOfAColumnTooVariedForItsDictionary) {
  constexpr std::size_t kRows = 1'300'000;
  std::string text = "id\n";
  for (std::size_t row = 0; row < kRows; ++row) text.append(std::to_string(row * 7)) += '\n';
  const Table table = parseTable(text);
  ASSERT_EQ(table.rowCount(), kRows);
  for (std::size_t row = 0; row < kRows; row += 101) ASSERT_EQ(table.cell(row, 0), std::to_string(row * 7));
}

TEST(TextTable, CancelStopsTheReading) {
  const std::string text = "a,b\n" + repeated("1,2\n", 4 * kChunkBytes);
  Monitor monitor;
  const ByteStream whole = streamOf(text);
  std::size_t given = 0;
  const auto read = [&](char* buffer, std::size_t size) {
    if (given > text.size() / 4) monitor.cancel();
    given += size;
    return whole.read(buffer, size);
  };
  EXPECT_THROW(readText({read, text.size()}, "t", {}, monitor), Cancelled);
  EXPECT_LT(given, text.size() / 2);
  EXPECT_GT(monitor.progress(), 0.2);
}

TEST(TextTable, KeepsWithinTheLimits) {
  EXPECT_EQ(parseTable(repeated("a,", 5000) + "\n" + repeated("1,", 5000)).columnNames().size(), 5000);
  EXPECT_THAT(reading(repeated("a,", kMaxColumns + 1)), refusesWith("limit", "columns"));
  EXPECT_THAT(reading("a,b\n1," + std::string(kMaxCellBytes + 1, 'x')), refusesWith("line 2", "limit"));
  EXPECT_THAT(reading(repeated("a,", 10'000) + "\n" + repeated("1\n", 100'000), {.headerLine = 1}),
              refusesWith("limit", "absent"));
  const auto endless = [](char* buffer, std::size_t size) {
    std::fill_n(buffer, size, 'x');
    return size;
  };
  EXPECT_THAT([&] { readText({endless}, "t", {.separator = ','}, {}); }, refusesWith("line 1", "limit"));
}

TEST(TextTable, RefusesTheFirstRowPastTheLimit) {
  // Real rows would take gigabytes, so the builder is told that it has read them.
  const auto addingOneTo = [](std::size_t rows) {
    return [rows] {
      const Monitor monitor;
      TableBuilder builder("t.csv", {}, {});
      builder.setNames({"a"});
      builder.contents().rowCount = rows;
      RowFeeder feeder(builder, RowFeeder::Names::AlreadySet, monitor);
      feeder.startRow(1);
      feeder.addCell(0, "1");
      feeder.endRow();
      feeder.flush();
    };
  };
  EXPECT_THAT(addingOneTo(kMaxRows), refusesWith("t.csv, line", "limit of 100,000,000 rows", "weight"));
  EXPECT_THAT(addingOneTo(kMaxRows - 1), testing::Not(refusesWith("100,000,000 rows")));
}

}  // namespace
}  // namespace greenline
