#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

#include "core/base/monitor.h"
#include "core/table/table.h"
#include "core/thresholds/rule.h"

namespace greenline {

struct Decisions {
  std::vector<std::uint8_t> selected;  // One per row of the table.
  std::size_t selectedCount = 0;
  std::size_t turnedAwayForMissing = 0;  // They pass every condition whose score they have.
  std::vector<std::string> notices;
};

// Needs only the rule's scores. A missing score fails its condition.
Decisions decide(const Table& table, const Rule& rule, const Monitor& monitor = {});

struct Applied {
  std::size_t rows = 0;
  std::size_t selected = 0;
  std::size_t turnedAwayForMissing = 0;
  std::string column;  // "selected", unless the table has one already.
  std::vector<std::string> notices;
};

// Writes every cell of the source, and a column of decisions, as CSV. The output is complete or untouched, and is
// never the input: that throws UsageError.
Applied applyRule(const DataSource& source, const Rule& rule, const std::string& outPath, const Monitor& monitor = {});

// The source's derived ranks that the rule needs, directly or through another rank.
std::vector<RankColumn> ranksUsedBy(const Rule& rule, const DataSource& source);

}  // namespace greenline
