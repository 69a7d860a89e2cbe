#pragma once

#include <gmock/gmock.h>

#include <string>
#include <vector>

#include "core/table/table.h"

namespace greenline {

using Cells = std::vector<std::vector<std::string>>;

// Returns the column names, then each row.
inline Cells cellsOf(const Table& table) {
  Cells cells = {table.columnNames()};
  for (std::size_t row = 0; row < table.rowCount(); ++row) {
    cells.emplace_back();
    for (std::size_t column = 0; column < cells[0].size(); ++column) cells.back().emplace_back(table.cell(row, column));
  }
  return cells;
}

// Matches a function that throws a DataError with all of these words.
template <typename... Words>
auto refusesWith(const Words&... words) {
  return testing::ThrowsMessage<DataError>(testing::AllOf(testing::HasSubstr(words)...));
}

}  // namespace greenline
