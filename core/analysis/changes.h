#pragma once

#include <cstdint>
#include <iosfwd>
#include <vector>

#include "core/analysis/analysis.h"

namespace greenline {

struct ChangedRow {
  std::uint32_t row = 0;  // Of the table.
  bool added = false;     // Otherwise dropped.
};

// Who is dropped, then who is added, each in the table's order. Held-out rows are included: they are people too.
std::vector<ChangedRow> changedRows(const Analysis& analysis, const Rule& rule);

// Those rows with every cell of the table, after the columns `change` and `row` (counted from 1).
void writeChangesCsv(std::ostream& out, const Table& table, const std::vector<ChangedRow>& changes);

// Each group and intersection under the current rule and the alternative.
void writeGroupsCsv(std::ostream& out, const Assessment& current, const Assessment& alternative);

}  // namespace greenline
