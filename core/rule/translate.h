#pragma once

#include <array>
#include <string>
#include <string_view>
#include <vector>

#include "core/rule/rule.h"
#include "core/table/table.h"

namespace greenline {

// These translate a rule into other languages. Each translation gives 1 or 0 for a row, as decide() does. The source's
// codes for missing and its derived columns are written in. Each throws UsageError for one that would be too long.

struct Translation {
  std::string text;
  std::vector<std::string> warnings;  // These say where the translation may select other rows.
};

// Standard SQL is for SQLite and PostgreSQL.
enum class SqlDialect { Standard, MySql, SqlServer, BigQuery };
inline constexpr std::array<std::string_view, 4> kSqlDialectNames{"standard", "mysql", "sqlserver", "bigquery"};

struct SqlTarget {
  std::string table = "applicants";
  SqlDialect dialect = SqlDialect::Standard;
};

// Gives a statement that adds the column `selected`. `table` may be null; if not, it is the source's, with its derived
// columns, and tells how names and values are spelt.
Translation translateToSql(const Rule& rule, const DataSource& source, const Table* table,
                           const SqlTarget& target = {});
// Gives a formula for the table's first row of data, as a spreadsheet shows the file, to be filled down.
Translation translateToFormula(const Rule& rule, const DataSource& source, const Table& table);

// These two give the text alone.
std::string ruleAsSql(const Rule& rule, const DataSource& source, const std::string& tableName = "applicants");
std::string ruleAsFormula(const Rule& rule, const DataSource& source, const Table& table);

}  // namespace greenline
