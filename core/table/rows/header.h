#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "core/table/data_source.h"
#include "core/table/rows/row_batch.h"

namespace greenline {

struct Header {
  std::size_t line = 0;            // This is 0 if there is no header.
  std::vector<std::string> names;  // Each column has one, which is empty where the file gives none.
  std::size_t titleRows = 0;       // This many rows of the batch lie above the header.
  std::size_t firstDataRow = 0;
};

// Finds the names in a file's first rows. `line` is the user's choice, as in ReadOptions. Returns nothing if that line
// is empty.
std::optional<Header> findHeader(const RowBatch& head, std::optional<std::size_t> line,
                                 std::span<const SkippedLine> dropped);

}  // namespace greenline
