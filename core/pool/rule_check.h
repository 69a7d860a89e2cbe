#pragma once

#include <span>
#include <string_view>

#include "core/request/request.h"
#include "core/rule/text/reading.h"
#include "core/table/prepare/summary.h"

namespace greenline {

// Reads a rule, and refuses at once what a pool would refuse only after reading the rows: a group column, and a cutoff
// or a formula on words. Throws RuleError and RuleDataError, which mark the place.
StatedRule readRuleFor(const Table& table, std::span<const ColumnSummary> columns, const PoolSpec& spec,
                       std::string_view text);
// Does the same for a computed column, which may be made from the groups.
RuleNode readFormulaFor(const Table& table, std::span<const ColumnSummary> columns, std::string_view text);

// Leaves out the columns that no rule may use, and those that are empty or whose name is ambiguous.
std::vector<ColumnSummary> columnsForRules(const Table& table, std::span<const ColumnSummary> columns,
                                           const PoolSpec& spec);

}  // namespace greenline
