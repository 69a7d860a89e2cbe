#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "core/table/table.h"

namespace greenline {

struct OrderedRows {
  std::string query;  // This keeps its first spelling in the file.
  std::vector<std::size_t> rows;
};

// Throws DataError if the cell is blank.
std::string queryOfRow(const Table& table, std::size_t row, std::size_t column);

// Returns the rows of each query, sorted by the number in `orderColumn`. Rows with the same number keep the order of
// the file, with a notice. Throws DataError where the number is missing.
std::vector<OrderedRows> rowsByQuery(const Table& table, std::size_t orderColumn, std::vector<std::string>& notices);

}  // namespace greenline
