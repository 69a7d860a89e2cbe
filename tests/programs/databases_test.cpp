#include <fmt/format.h>
#include <gmock/gmock.h>

#include <cstdlib>
#include <sstream>

#include "core/rule/derive.h"
#include "core/rule/evaluate.h"
#include "core/rule/translate.h"
#include "tests/programs/shell.h"
#include "tests/support/scratch.h"
#include "tests/support/sql_rows.h"

namespace greenline {
namespace {

// .ci/translations starts the servers, and names in a variable the command that runs a script on each.
std::string runScript(const char* variable, const std::string& script) {
  const char* client = std::getenv(variable);
  if (client == nullptr) throw std::runtime_error("Run these tests through .ci/translations.");
  const Scratch scratch;
  return outputOf(fmt::format("{} < '{}'", client, scratch.write("script.sql", script)));
}

// Gives one line for each row, in order: the digit in its column `selected`.
std::string decisionsQuery(std::string statement) {
  statement.pop_back();
  return "SELECT selected FROM (" + statement + ") decided ORDER BY id;\n";
}

void expectTheSameRows(const char* variable, Database database, SqlDialect dialect) {
  constexpr int kRows = 40;
  for (unsigned seed = 0; seed < 24; ++seed) {
    RandomRules random(seed);
    const RandomRules::Rows rows = random.rows(kRows);
    const DataSource source = random.sourceNumber(seed);
    const Table table = prepared(parseTable(RandomRules::csvOf(rows), "t", source.options), source);
    std::string script = tableStatements(rows, database);
    std::vector<Rule> rules;
    for (int trial = 0; trial < 40; ++trial)
      script += decisionsQuery(
          translateToSql(rules.emplace_back(random.rule(trial % 4)), source, &table, {.dialect = dialect}).text);
    std::istringstream output(runScript(variable, script));
    for (const Rule& rule : rules) {
      std::vector<std::uint8_t> selected;
      for (int digit = 0; selected.size() < kRows && output >> digit;) selected.push_back(digit);
      ASSERT_EQ(selected, decide(table, rule).selected) << seed << ": " << formatRule(rule);
    }
  }
}

TEST(Postgres, SelectsTheSameRows) {
  expectTheSameRows("GREENLINE_POSTGRES", Database::Postgres, SqlDialect::Standard);
}

TEST(MariaDb, SelectsTheSameRows) {
  expectTheSameRows("GREENLINE_MARIADB", Database::MariaDb, SqlDialect::MySql);
}

TEST(Postgres, ReadsARealAsItWasWrittenAndFailsNaN) {
  const std::string table =
      "DROP TABLE IF EXISTS applicants; CREATE TABLE applicants (id integer, gpa real, exact double precision);"
      "INSERT INTO applicants VALUES (1, 3.3, 3.299999952316284), (2, 'NaN', 'NaN'), (3, 3.2, 3.3);";
  const auto selected = [&](const char* rule) {
    return runScript("GREENLINE_POSTGRES", table + decisionsQuery(ruleAsSql(parseRule(rule), {})));
  };
  EXPECT_EQ(selected("gpa >= 3.3"), "1\n0\n0\n");
  EXPECT_EQ(selected("gpa > 3"), "1\n0\n1\n");
  EXPECT_EQ(selected("exact >= 3.3"), "0\n0\n1\n");
  EXPECT_EQ(selected("gpa = 3.2 or gpa is missing"), "0\n1\n1\n");
}

}  // namespace

}  // namespace greenline
