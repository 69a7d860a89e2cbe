#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "core/base/monitor.h"
#include "core/rule/rule.h"
#include "core/table/table.h"

namespace greenline {

struct DecisionCounts {
  std::size_t rows = 0;
  std::size_t selected = 0;
  std::size_t missingOnly = 0;  // These are turned away, though they pass every condition whose score they have.
};

struct Decisions {
  std::vector<std::uint8_t> selected;  // There is one for each row of the table.
  DecisionCounts counts;
  std::vector<std::string> notices;
};

// Needs only the rule's scores. A missing score fails its condition.
Decisions decide(const Table& table, const Rule& rule, const Monitor& monitor = {});

// Spells the rule's scores as the table does. Throws DataError for one that the table lacks.
Rule withNamesOf(const Table& table, Rule rule);

}  // namespace greenline
