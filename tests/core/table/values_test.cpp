#include <fmt/format.h>
#include <gmock/gmock.h>

#include <cmath>
#include <sstream>

#include "core/table/cells/cell_text.h"
#include "core/table/cells/column_values.h"
#include "core/table/csv_writer.h"
#include "core/table/load.h"
#include "core/table/prepare/summary.h"
#include "tests/support/table_cells.h"

namespace greenline {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::IsNan;

std::vector<double> amountsOf(const Table& table, std::size_t column = 0) {
  const Numbers numbers = table.numbers(column);
  std::vector<double> amounts;
  for (std::size_t row = 0; row < table.rowCount(); ++row) amounts.push_back(numbers[row]);
  return amounts;
}

TEST(CellText, ReadsNumbersAsPeopleWriteThem) {
  const std::pair<const char*, double> kCases[] = {
      {" 1,310 ", 1310},     {"42%", 42},  {"42 %", 42},         {"-$3.50", -3.5},    {"$-3", -3},
      {"£ 1,200.5", 1200.5}, {"12 €", 12}, {"1\u00A0234", 1234}, {"1'234.5", 1234.5}, {"1,23,456", 123456},
      {"\u22127", -7},       {"+7", 7},    {"($5)", -5},         {" 1e3", 1000},      {".5", 0.5}};
  for (const auto& [cell, value] : kCases) EXPECT_EQ(readNumber(cell, DecimalMark::Point), value) << cell;
  EXPECT_EQ(readNumber("1.234,5 €", DecimalMark::Comma), 1234.5);
  for (const char* cell :
       {"3,5", "1,2345", "0,123", "12 34", "1-2", "--1", "(1)", "inf", "1e999", "0x10", "5kg", "$", "2026-01-31"}) {
    EXPECT_EQ(readNumber(cell, DecimalMark::Point), std::nullopt) << cell;
  }
}

TEST(Numbers, TheFileDecidesTheDecimalMark) {
  EXPECT_THAT(amountsOf(parseTable("a;b\n1.310;3,5\n980;2\n")), ElementsAre(1310, 980));
  EXPECT_THAT(amountsOf(parseTable("a;b\n1.310;3.5\n980;2\n")), ElementsAre(1.31, 980));
  EXPECT_THAT(amountsOf(parseTable("a,b\n\"1,310\",x\n\"2,5\",y\n")), ElementsAre(1.31, 2.5));
  EXPECT_THAT(parseTable("a,b\n\"1,310\",x\n980,y\n").numbers(0).notices, ElementsAre(HasSubstr("read as 1310")));
  EXPECT_THAT([] { parseTable("a,b\n50.123,\"1,2\"\n").numbers(0); }, refusesWith("50.123 or 50123"));
  const std::string ambiguous = "a;b\n980;x\n1.310;y\n";
  EXPECT_THAT([&] { parseTable(ambiguous).numbers(0); }, refusesWith("line 3", "1.31 or 1310", "--decimal"));
  EXPECT_THAT(amountsOf(parseTable(ambiguous, "t", {.decimalMark = DecimalMark::Comma})), ElementsAre(980, 1310));
  EXPECT_THAT([] { parseTable("a;b\n3,5;x\n2.5;y\n").numbers(0); }, refusesWith("line 3", "decimal comma"));
}

TEST(Numbers, MissingIsNeverZero) {
  const Table table = parseTable("a,b\n,x\nNA,x\nn/a,x\n.,x\n#NULL!,x\n#N/A,x\n-9.0,x\nWaived ,x\n", "t",
                                 {.missingCodes = {"-9", "waived"}});
  EXPECT_THAT(amountsOf(table), testing::AllOf(testing::SizeIs(8), testing::Each(IsNan())));
}

TEST(Numbers, AWordIsRefusedAndCarriesItsCell) {
  const Table table = parseTable("sat,day\n1,2026-01-31\n waived,2026-02-01\n3,2026-02-02\n");
  EXPECT_THAT([&] { table.numbers(0); }, refusesWith("line 3", "\"sat\"", "waived", "--missing"));
  EXPECT_THAT([&] { table.numbers(0); }, testing::Throws<NotANumber>(testing::Property(&NotANumber::cell, "waived")));
  EXPECT_THAT([&] { table.numbers(1); }, refusesWith("date"));
}

TEST(Numbers, PointsOutWhatIsLikelyMeantOtherwise) {
  const auto noticesFor = [](const std::string& cells) { return parseTable("a\n" + cells).numbers(0).notices; };
  EXPECT_THAT(noticesFor("20\n-9\n45\n999\n999\n"), ElementsAre(HasSubstr("-9 in 1 row and 999 in 2 rows")));
  EXPECT_THAT(noticesFor("600\n999\n1400\n"), IsEmpty());
  EXPECT_THAT(noticesFor("60\n95\n99\n"), IsEmpty());
  EXPECT_THAT(noticesFor("-1.5\n-1\n2.5\n"), IsEmpty());
  EXPECT_THAT(noticesFor("42%\n0.5\n"), ElementsAre(HasSubstr("scale")));
  EXPECT_THAT(noticesFor("2.0399999618530273\n4\n"), ElementsAre(HasSubstr("2.04")));
}

TEST(Categories, MergeSpellingsAndCodesAndSaySo) {
  const Table table = parseTable("n,g\n1,māori \n1,Māori\n1,Māori\n1,Ma\u0304ori\n1,2\n1,2.0\n1,２\n1,20\n1,NA\n1, \n");
  const Categories groups = table.categories(1);
  EXPECT_THAT(groups.names, ElementsAre("Māori", "2", "20", "NA"));
  EXPECT_EQ(groups[9], Categories::kBlank);
  EXPECT_EQ(groups.find("2.00"), 1);
  EXPECT_THAT(groups.notices, ElementsAre(HasSubstr("\"māori \""), HasSubstr("\"2.0\""), HasSubstr("\"NA\" is kept")));
}

TEST(Categories, KeepLongCodesAndLookAlikesApart) {
  const Categories groups =
      parseTable("n,g\n1,90071992547409921\n1,90071992547409922\n1,White\n1,White.\n").categories(1);
  EXPECT_EQ(groups.names.size(), 4);
  EXPECT_THAT(groups.notices, ElementsAre(HasSubstr("look alike")));
}

TEST(Rank, ReproducesTheSamplesOwn) {
  for (const char* sample : {"students_grade2.csv", "students_grade3.csv"}) {
    const Table table = loadTable({.sample = sample, .ranks = {{"derived", "math", "school"}}});
    EXPECT_THAT(amountsOf(table, table.column("derived")),
                testing::Pointwise(testing::NanSensitiveDoubleEq(), amountsOf(table, table.column("school_rank"))));
  }
}

TEST(Rank, CountsFromTheLowestOnRequestAndIgnoresMissingCodes) {
  const Table table = parseTable("x,s\n1,a\n2,a\n2,A\n3,a\n50,a\n1,\n", "t", {.missingCodes = {"50"}});
  const std::vector<RankColumn> ranks = {{"r", "x", "s", true}};
  EXPECT_THAT(amountsOf(withRanks(table, ranks), 2), ElementsAre(25, 50, 50, 100, IsNan(), IsNan()));
  EXPECT_THAT([&] { withRanks(withRanks(table, ranks), ranks); }, refusesWith("already"));
}

TEST(Summary, TellsTypesAndCountsMissing) {
  std::vector<std::string> said;
  for (const ColumnSummary& column :
       summarise(parseTable("a,b,c,d,e\n1,1,2026-01-31,NA,\nNA,x,2026-01-31,y,\n2.5,2,,,\n"))) {
    said.push_back(fmt::format("{} {}", columnTypeName(column.type), column.missing));
  }
  EXPECT_THAT(said, ElementsAre("number 1", "mixed 0", "date 1", "text 1", "empty 3"));
}

TEST(CsvWriter, WritesFormulasAsTextAndNumbersAsNumbers) {
  std::ostringstream out;
  CsvWriter csv(out);
  csv.row({"=1+1", " @x", "+A1", "-1+2", "\t=1", "-3.5", "-", "a,\"b\"", "x;=1"});
  EXPECT_EQ(out.str(), "'=1+1,' @x,'+A1,'-1+2,\"'\t=1\",-3.5,-,\"a,\"\"b\"\"\",\"x;=1\"\r\n");
  EXPECT_EQ(csv.guardedCells(), 5);
}

TEST(ColumnValues, ReadingCanBeCancelled) {
  const Table table = parseTable("x\n1\n2\n");
  Monitor monitor;
  monitor.cancel();
  EXPECT_THROW(readNumbers(table, 0, monitor), Cancelled);
  EXPECT_THROW(readCategories(table, 0, monitor), Cancelled);
}

TEST(ColumnValues, ASignDoesNotSettleTheDecimalMark) {
  EXPECT_THAT(amountsOf(parseTable("x;y\n-1.234;0,5\n-2.500;1,5\n")), ElementsAre(-1234, -2500));
  EXPECT_THAT(amountsOf(parseTable("x;y\n-1.234;0,5\n-0.500;1,5\n")), ElementsAre(-1.234, -0.5));
}

}  // namespace
}  // namespace greenline
