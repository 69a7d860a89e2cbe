#pragma once

#include <string>

#include "core/rule/rule.h"
#include "core/table/table.h"

// These translate a rule into other languages. Each translation gives 1 or 0 for a row, and 0 when a score that the
// rule needs is missing. The source's codes for missing and its derived ranks are written in.
namespace greenline {

// Returns a standard SQL statement that adds the column `selected` to a table whose missing scores are NULL.
std::string ruleAsSql(const Rule& rule, const DataSource& source, const std::string& tableName = "applicants");

// Returns a formula for the table's first row of data, as a spreadsheet shows the file, to be filled down.
std::string ruleAsFormula(const Rule& rule, const DataSource& source, const Table& table);

}  // namespace greenline
