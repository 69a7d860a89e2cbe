#pragma once

#include <cstdint>
#include <iosfwd>
#include <string>
#include <vector>

#include "core/analysis/analysis.h"

namespace greenline {

struct ChangedRow {
  std::uint32_t row = 0;  // This indexes the table, not the pool.
  bool added = false;     // If false, the row is dropped.
};

// Lists who is dropped, then who is added, each in the table's order. Held-out rows are included: they are people too.
std::vector<ChangedRow> changedRows(const Analysis& analysis, const Rule& rule);

// These present the changes as a table: `change`, `row` (counted from 1), and then every column of the file.
std::vector<std::string> changeHeadings(const Table& table);
std::string changeCell(const Table& table, ChangedRow change, std::size_t column);
void writeChangesCsv(std::ostream& out, const Table& table, const std::vector<ChangedRow>& changes);

}  // namespace greenline
