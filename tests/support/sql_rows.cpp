#include "tests/support/sql_rows.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <array>
#include <regex>

#include "core/rule/text/words.h"

namespace greenline {

std::string tableStatements(const RandomRules::Rows& rows, Database database) {
  constexpr std::array kTypes{"INTEGER", "FLOAT(24)", "INTEGER", "DOUBLE PRECISION", "DECIMAL(8, 3)"};
  std::vector<std::string> columns;
  for (const std::string& name : rows.front()) {
    const char* type = columns.size() < kTypes.size() ? kTypes.at(columns.size()) : "TEXT";
    columns.push_back(inQuotes(name, database == Database::MariaDb ? '`' : '"') + " " + type);
  }
  std::string sql =
      fmt::format("DROP TABLE IF EXISTS applicants; CREATE TABLE applicants ({});\n", fmt::join(columns, ", "));
  for (std::vector<std::string> row : std::span(rows).subspan(1)) {
    for (std::size_t column = 0; column < row.size(); ++column) {
      std::string& cell = row[column];
      if (cell.empty()) {
        cell = "NULL";
      } else if (column >= kTypes.size()) {
        cell = inQuotes(database == Database::MariaDb ? std::regex_replace(cell, std::regex(R"(\\)"), R"(\\)") : cell,
                        '\'');
      } else if (cell == "NA") {
        cell = database == Database::Sqlite ? "'NA'" : database == Database::Postgres && column != 2 ? "'NaN'" : "NULL";
      }
    }
    sql += fmt::format("INSERT INTO applicants VALUES ({});\n", fmt::join(row, ", "));
  }
  return sql;
}

}  // namespace greenline
