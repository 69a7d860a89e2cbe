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
  std::size_t addedByTies = 0;  // These are taken beyond a number of places, for tying with the last.
};

struct Decisions {
  std::vector<std::uint8_t> selected;  // There is one for each row of the table.
  DecisionCounts counts;
  std::vector<std::string> notices;
};

// Needs only the rule's columns. Every row competes for places, and counts once.
Decisions decide(const Table& table, const Rule& rule, const Monitor& monitor = {});

// Spells the rule's columns as the table does. Throws DataError for one that the table lacks.
Rule withNamesOf(const Table& table, const Rule& rule);

}  // namespace greenline
