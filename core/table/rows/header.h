#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "core/table/rows/row_batch.h"

namespace greenline {

struct Header {
  std::size_t line = 0;            // 0: there is none.
  std::vector<std::string> names;  // One per column, empty where the file gives none.
  std::size_t titleRows = 0;       // Rows of the batch above the header.
  std::size_t firstDataRow = 0;
};

// Finds the names in a file's first rows. `line` is the user's choice, as in ReadOptions; nothing if it is empty.
std::optional<Header> findHeader(const RowBatch& head, std::optional<std::size_t> line);

}  // namespace greenline
