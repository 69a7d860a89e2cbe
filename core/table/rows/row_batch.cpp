#include "core/table/rows/row_batch.h"

#include "core/base/text.h"

namespace greenline {

std::size_t RowBatch::usedWidth(const Row& row) const {
  std::size_t width = row.cellCount;
  while (width > 0 && trimmed(cell(row, width - 1)).empty()) --width;
  return width;
}

std::size_t RowBatch::filledCells(const Row& row) const {
  std::size_t filled = 0;
  for (std::size_t column = 0; column < row.cellCount; ++column) filled += trimmed(cell(row, column)).empty() ? 0 : 1;
  return filled;
}

}  // namespace greenline
