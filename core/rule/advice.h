#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/base/monitor.h"
#include "core/rule/text/reading.h"
#include "core/table/table.h"

namespace greenline {

// Throws RuleDataError if the table has no such column, or two.
std::size_t columnMentioned(const Table& table, const ColumnMention& mention);
// Reads a rule for a table. Throws RuleError, and RuleDataError for a column that the table lacks.
StatedRule readRuleFor(const Table& table, std::string_view text);

// Points out where a rule probably does not say what was meant.
struct RuleAdvice {
  std::string warning;
  Rule mended;
};

// `table` is the source's. This reads columns, so it is slow on a large table. Throws DataError and Cancelled.
std::vector<RuleAdvice> adviceOn(const StatedRule& stated, const Table& table, const DataSource& source,
                                 const std::vector<std::string>& lowerIsBetter = {}, const Monitor& monitor = {});

// Returns the condition that takes exactly this percentage of each value of the rank's `within` column.
RuleNode topPercentLike(const RankColumn& rank, double percent);

}  // namespace greenline
