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

std::string_view RowBatch::opening(const Row& row) const {
  for (std::size_t column = 0; column < row.cellCount; ++column) {
    if (const std::string_view text = trimmed(cell(row, column)); !text.empty()) return text;
  }
  return {};
}

std::size_t RowBatch::lineBreaksIn(const Row& row) const {
  std::size_t breaks = 0;
  for (std::size_t column = 0; column < row.cellCount; ++column) breaks += countLineBreaks(cell(row, column));
  return breaks;
}

std::size_t countLineBreaks(std::string_view text) {
  std::size_t breaks = 0;
  for (std::size_t at = 0; at < text.size(); ++at)
    breaks += text[at] == '\r' || (text[at] == '\n' && (at == 0 || text[at - 1] != '\r')) ? 1 : 0;
  return breaks;
}

}  // namespace greenline
