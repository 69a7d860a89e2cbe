#pragma once

#include <cstddef>
#include <span>
#include <string_view>

#include "core/table/data_source.h"
#include "core/table/rows/row_batch.h"
#include "core/table/text/space_layout.h"

namespace greenline {

// Holds a file's first rows, split by one layout of spaces.
struct SpacedSample {
  SpaceLayout layout;
  RowBatch batch;  // The rows start at the header, if there is one.
  std::size_t titleRows = 0;
  std::size_t width = 0;
  std::size_t evenRows = 0;  // This many rows have that width, counting the header.

  bool hasHeader() const { return layout.headerLine > 0; }
  std::span<const RowBatch::Row> dataRows() const { return std::span(batch.rows).subspan(hasHeader() ? 1 : 0); }
  // The name is empty without a header, and for a column of row names.
  std::string_view nameOf(std::size_t column) const;
  bool hasNumber(const RowBatch::Row& row) const;
};

// Tries each layout on the start of a file, and returns the one that splits it most evenly.
SpacedSample splitAtSpaces(std::string_view head, std::span<const SkippedLine> skippedLines);

}  // namespace greenline
