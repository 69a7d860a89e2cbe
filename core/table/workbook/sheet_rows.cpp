#include "core/table/workbook/sheet_rows.h"

#include <fmt/format.h>

#include <algorithm>

#include "core/base/format.h"
#include "core/base/text.h"
#include "core/table/limits.h"
#include "core/table/packed/unpacked_size.h"

namespace greenline {

SheetRows::SheetRows(const std::string& name, const ReadOptions& options, const FileFormat& format,
                     std::uint64_t packedSize, std::vector<Merge> fills, const Monitor& monitor)
    : builder_(name, options, format),
      feeder_(builder_, RowFeeder::Names::InFirstRows, monitor),
      repeatableBytes_(kMaxFreelyUnpackedBytes + kMaxPackingRatio * packedSize),
      fills_(std::move(fills)) {}

void SheetRows::startRow(std::size_t row) {
  row_ = row;
  rowHasCells_ = false;
  for (; fillsStarted_ < fills_.size() && fills_[fillsStarted_].top.row <= row; ++fillsStarted_)
    fillOfColumn_[fills_[fillsStarted_].top.column] = {fills_[fillsStarted_]};
  nextFill_ = fillOfColumn_.begin();
  feeder_.startRow(row);
}

void SheetRows::addCell(std::size_t column, std::string_view text) {
  if (const auto fill = fillOfColumn_.find(column); fill != fillOfColumn_.end() && row_ <= fill->second.merge.lastRow) {
    // A covered cell may keep an old value, which the spreadsheet does not show.
    if (row_ > fill->second.merge.top.row) return;
    fill->second.text = text;
  }
  if (!fillOfColumn_.empty()) {
    if (trimmed(text).empty()) return;
    rowHasCells_ = true;
    fillBefore(column);
  }
  feeder_.addCell(column, text);
}

void SheetRows::addSharedCell(std::size_t column, std::string_view text) {
  countRepeated(text.size());
  addCell(column, text);
}

void SheetRows::endRow() {
  // A row with no cell of its own only makes the row above taller, and is not another applicant.
  if (rowHasCells_) fillBefore(kMaxColumns);
  feeder_.endRow();
}

void SheetRows::fillBefore(std::size_t column) {
  while (nextFill_ != fillOfColumn_.end() && nextFill_->first < column) {
    const auto& [merge, text] = nextFill_->second;
    if (merge.lastRow < row_) {
      nextFill_ = fillOfColumn_.erase(nextFill_);
      continue;
    }
    countRepeated(sizeof(RowBatch::Cell) + text.size());
    if (merge.top.row < row_ && !text.empty()) {
      feeder_.addCell(merge.top.column, text);
      if (filledCells_++ == 0) firstFilledRow_ = merge.top.row;
    }
    ++nextFill_;
  }
}

// Repeating one text is another way for a small file to unpack without end.
void SheetRows::countRepeated(std::size_t bytes) {
  if (bytes > repeatableBytes_) refuseUnpackedSize(builder_.contents().name);
  repeatableBytes_ -= bytes;
}

void SheetRows::noteMerge(const Merge& merge) {
  if (merge.lastRow > merge.top.row) merges_.push_back(merge);
}

void SheetRows::noteHiddenRow(std::size_t row) {
  if (firstHiddenRow_ == 0) firstHiddenRow_ = row;
}

void SheetRows::noteUncalculatedFormula() {
  if (firstUncalculatedRow_ == 0) firstUncalculatedRow_ = row_;
}

Table SheetRows::finish() {
  feeder_.flush();
  Table::Contents& contents = builder_.contents();
  firstDataRow_ = contents.firstSheetRow;
  const auto warn = [&](std::size_t row, std::string_view text) {
    if (row > 0) contents.notices.push_back(fmt::format("{}: {}", contents.placeOfLine(row), text));
  };
  warn(firstUncalculatedRow_,
       "a formula has no saved result and was read as blank. Recalculate and save the workbook.");
  warn(firstHiddenRow_, "this row is hidden or filtered out, and was read like any other.");
  warn(firstFilledRow_,
       fmt::format("cells are merged downwards, so their value was filled into the rows they cover: {} in all.",
                   formatCount(static_cast<double>(filledCells_))));
  if (contents.format.sheets.size() > 1 && contents.options.sheet.empty()) {
    contents.notices.push_back(fmt::format("{} \"{}\". The workbook has {}.", kSheetNoticeOpening,
                                           contents.format.sheet, quotedList(contents.format.sheets)));
  }
  return builder_.finish();
}

std::vector<Merge> SheetRows::mergesInData() const {
  std::vector<Merge> merges = merges_;
  std::erase_if(merges, [&](const Merge& merge) { return merge.top.row < firstDataRow_ || merge.top.row >= row_; });
  std::ranges::stable_sort(merges, {}, [](const Merge& merge) { return merge.top.row; });
  return merges;
}

}  // namespace greenline
