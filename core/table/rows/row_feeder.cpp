#include "core/table/rows/row_feeder.h"

#include <fmt/format.h>

#include <algorithm>

#include "core/table/limits.h"

namespace greenline {

void RowFeeder::startRow(std::size_t line) {
  row_ = {static_cast<std::uint32_t>(batch_.cells.size()), 0, static_cast<std::uint32_t>(line)};
  rowStart_ = batch_.bytes.size();
}

void RowFeeder::addCell(std::size_t column, std::string_view text) {
  if (text.empty()) return;
  if (column < row_.cellCount) builder_.refuse(row_.line, "the cells are out of order. Save the file again.");
  if (column >= kMaxColumns) builder_.widenTo(column + 1);
  if (text.size() > kMaxCellBytes || batch_.bytes.size() - rowStart_ > kMaxRowBytes) {
    builder_.refuse(row_.line, fmt::format("a cell passes the limit of {} MB, or the row that of {} MB. Shorten it.",
                                           kMaxCellBytes / kMegabyte, kMaxRowBytes / kMegabyte));
  }
  batch_.absentCells += column - row_.cellCount;
  batch_.cells.resize(row_.firstCell + column);
  batch_.cells.push_back({static_cast<std::uint32_t>(batch_.bytes.size()), static_cast<std::uint32_t>(text.size())});
  batch_.bytes += text;
  row_.cellCount = static_cast<std::uint32_t>(column + 1);
}

void RowFeeder::endRow() {
  constexpr std::size_t kBatchCells = 100'000;
  const std::size_t used = batch_.usedWidth(row_);
  if (used > 0 || keepsEmptyRows_) {
    batch_.rows.push_back(row_);
    width_ = std::max(width_, used);
    hasRows_ = true;
  } else {
    batch_.bytes.resize(rowStart_);
    batch_.cells.resize(row_.firstCell);
    batch_.absentCells = std::min(batch_.absentCells, batch_.cells.size());
  }
  // The header is found more surely among many rows.
  const std::size_t patience = wantsHeader_ ? 16 : 1;
  if (batch_.cells.size() + batch_.rows.size() > patience * kBatchCells || batch_.bytes.size() > patience * kMegabyte)
    flush();
}

void RowFeeder::flush() {
  monitor_.throwIfCancelled();
  batch_.bytes.append(RowBatch::kPadding, '\0');
  if (wantsHeader_) builder_.takeHeader(batch_);
  wantsHeader_ = false;
  builder_.widenTo(width_);
  builder_.encode(batch_, coders_);
  builder_.append(batch_, coders_);
  batch_ = {};
}

}  // namespace greenline
