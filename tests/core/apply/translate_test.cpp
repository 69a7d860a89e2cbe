#include <fmt/format.h>
#include <gmock/gmock.h>
#include <sqlite3.h>

#include "core/rule/derive.h"
#include "core/rule/evaluate.h"
#include "core/rule/translate.h"
#include "tests/support/sql_rows.h"

namespace greenline {
namespace {

using testing::HasSubstr;

// The last column of each row, in order of the first.
std::vector<std::uint8_t> decisionsOfSqlite(const std::string& statements) {
  sqlite3* database = nullptr;
  sqlite3_open(":memory:", &database);
  std::vector<std::uint8_t> decisions;
  const auto takeRow = [](void* out, int count, char** cells, char**) {
    auto& list = *static_cast<std::vector<std::uint8_t>*>(out);
    const std::size_t row = std::stoul(cells[0]);
    list.resize(std::max(list.size(), row + 1));
    list[row] = std::stoi(cells[count - 1]);
    return 0;
  };
  EXPECT_EQ(sqlite3_exec(database, statements.c_str(), takeRow, &decisions, nullptr), SQLITE_OK)
      << sqlite3_errmsg(database);
  sqlite3_close(database);
  return decisions;
}

TEST(Translate, SqliteSelectsTheSameRows) {
  for (unsigned seed = 0; seed < 24; ++seed) {
    RandomRules random(seed);
    const RandomRules::Rows rows = random.rows(40);
    const std::string statements = tableStatements(rows, Database::Sqlite);
    const DataSource source = random.sourceNumber(seed);
    const Table table = prepared(parseTable(RandomRules::csvOf(rows), "t", source.options), source);
    for (int trial = 0; trial < 25; ++trial) {
      const Rule rule = random.rule(trial % 3);
      ASSERT_EQ(decisionsOfSqlite(statements + translateToSql(rule, source, &table, {"main.applicants"}).text),
                decide(table, rule).selected)
          << seed << ": " << formatRule(rule);
    }
  }
}

TEST(Translate, SqlNeedsNoFileForPlainValuesButWarns) {
  const std::string statements =
      "CREATE TABLE applicants (id, x, w); INSERT INTO applicants VALUES "
      "(0, 1.0, ' YES'), (1, 'NA', 'no'), (2, NULL, NULL), (3, 3.3333333333333335, 'No');";
  const auto selected = [&](const char* rule) {
    return decisionsOfSqlite(statements + ruleAsSql(parseRule(rule), {}));
  };
  using testing::ElementsAre;
  EXPECT_THAT(selected("x = 1 and w in (yes, maybe)"), ElementsAre(1, 0, 0, 0));
  EXPECT_THAT(selected("x is missing"), ElementsAre(0, 1, 1, 0));
  EXPECT_THAT(selected("x != 1"), ElementsAre(0, 0, 0, 1));
  EXPECT_THAT(selected("x >= 3.3333333333333335"), ElementsAre(0, 0, 0, 1));
  EXPECT_THAT(translateToSql(parseRule("w = é"), {}, nullptr).warnings, ElementsAre(HasSubstr("Give the file")));
}

TEST(Translate, EachDialectQuotesInItsOwnWay) {
  const auto sql = [](SqlDialect dialect) {
    return translateToSql(parseRule(R"("a`]\" = 'b''\')"), {}, nullptr, {"s.t", dialect});
  };
  using testing::AllOf;
  EXPECT_THAT(sql(SqlDialect::MySql).text,
              AllOf(HasSubstr(R"(t.`a``]\`)"), HasSubstr(R"('b''\\')"), HasSubstr("`s`.`t`")));
  EXPECT_THAT(sql(SqlDialect::SqlServer).text, AllOf(HasSubstr(R"(t.[a`]]\])"), HasSubstr(R"(N'b''\')")));
  EXPECT_THAT(sql(SqlDialect::BigQuery).text, AllOf(HasSubstr(R"(t.`a\`]\\`)"), HasSubstr(R"('b\'\\')")));
  EXPECT_THAT(sql(SqlDialect::BigQuery).warnings, testing::Contains(HasSubstr("not tested")));
}

TEST(Translate, SpellsTheColumnsOfARankAsTheFileDoes) {
  const DataSource source{.ranks = {{"r", "MATH", "school"}}};
  const Table table = withDerived(parseTable("Math,School\n1,a\n"), source);
  const std::string sql = translateToSql(parseRule("R <= 10"), source, &table).text;
  EXPECT_THAT(sql, testing::AllOf(HasSubstr("\"Math\""), HasSubstr("\"School\""), testing::Not(HasSubstr("MATH"))));
}

TEST(Translate, RefusesARuleThatDoublesAtEachStep) {
  DataSource source{.definitions = {{"d0", "x + x"}}};
  for (int step = 1; step < 60; ++step)
    source.definitions.push_back({fmt::format("d{}", step), fmt::format("d{0} + d{0}", step - 1)});
  EXPECT_THAT([&] { ruleAsSql(parseRule("d59 > 1"), source); },
              testing::ThrowsMessage<UsageError>(HasSubstr("too long")));
  source = {.ranks = {{"r", "r", "s"}}};
  EXPECT_THAT([&] { ruleAsSql(parseRule("r > 1"), source); },
              testing::ThrowsMessage<DataError>(HasSubstr("themselves")));
}

TEST(Translate, AFormulaPointsAtTheFirstRowAndFailsMissingScores) {
  const DataSource source{.options = {.missingCodes = {"999", "waived"}}};
  const Table table = parseTable("Title,,\n\n,sat,\"class\nrank\"\n,1300,5\n,1100,20\n", "t", source.options);
  EXPECT_EQ(ruleAsFormula(parseRule("sat >= 900 and \"class rank\" < 10"), source, table),
            "=IF(AND(IF(ISNUMBER(B4),AND(B4>=900,B4<>999),FALSE),IF(ISNUMBER(C4),C4<10,FALSE)),1,0)");
  EXPECT_EQ(ruleAsFormula({}, source, table), "=1");
}

TEST(Translate, AFormulaWarnsWhereASpreadsheetMayDiffer) {
  const Table table =
      parseTable("near,money,day,plain\n0.3,\"$1,310\",2026-01-31,1\n0.30000000000000004,$5,2026-02-01,2\n");
  const auto warnings = [&](const char* rule) { return translateToFormula(parseRule(rule), {}, table).warnings; };
  using testing::Contains;
  EXPECT_THAT(warnings("near > 0.3"), Contains(HasSubstr("14 digits")));
  EXPECT_THAT(warnings("money > 1"), Contains(HasSubstr("$1,310")));
  EXPECT_THAT(warnings("day = 2026-01-31"), Contains(HasSubstr("dates")));
  EXPECT_THAT(warnings("top 1 by plain"), Contains(HasSubstr("Ctrl+Shift+Enter")));
  EXPECT_THAT(warnings("near > 0.2 or (plain + 1) > 2"), testing::IsEmpty());
}

TEST(Translate, RecodesAColumnOfTextWithNoFileAndFailsAWordThatIsNew) {
  const std::string rows =
      "CREATE TABLE applicants (id INTEGER, dti TEXT); INSERT INTO applicants VALUES (0, '<20%'), (1, '43'), (2, '44'),"
      "(3, 'Exempt'), (4, '20-30'), (5, 'E'), (6, NULL), (7, '>60%');";
  const DataSource source{.columnNames = {{"dti", "Debt"}},
                          .recodes = {{"Debt", "<20%", "10"}, {"Debt", ">60%", "65"}, {"Debt", "exempt", ""}}};
  EXPECT_THAT(decisionsOfSqlite(rows + ruleAsSql(parseRule("Debt <= 43"), source)),
              testing::ElementsAre(1, 1, 0, 0, 0, 0, 0, 0));
}

TEST(Translate, LeavesOutALineByItsWords) {
  const DataSource source{.options = {.skippedLines = {{2}}}};
  const Table table = parseTable("who,x\nPoints Possible,100\np,70\nq,60\n", "t", source.options);
  const std::string rows =
      "CREATE TABLE applicants (id, who, x); INSERT INTO applicants VALUES (2, 'Points Possible', 100), (0, 'p', 70), "
      "(1, 'q', 60);";
  EXPECT_THAT(decisionsOfSqlite(rows + translateToSql(parseRule("top 1 by x"), source, &table, {}).text),
              testing::ElementsAre(1, 0));
}

}  // namespace

}  // namespace greenline
