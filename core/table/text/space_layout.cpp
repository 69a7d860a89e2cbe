#include "core/table/text/space_layout.h"

#include <algorithm>
#include <limits>
#include <optional>
#include <span>
#include <string_view>

#include "core/base/text.h"

namespace greenline {
namespace {

using RowCells = std::vector<RowBatch::Cell>;

// A quoted word is a cell to itself.
bool extendCell(const RowBatch& batch, RowBatch::Cell& cell, RowBatch::Cell word) {
  if (batch.isQuoted(cell) || batch.isQuoted(word)) return false;
  cell.size = word.offset + word.size - cell.offset;
  return true;
}

RowCells cellsBetweenGaps(const RowBatch& batch, std::span<const SpacedWord> words, std::size_t narrowestGap) {
  RowCells cells;
  for (std::size_t at = 0; at < words.size(); ++at) {
    const bool runsOn = at > 0 && words[at].place.start - words[at - 1].place.end < narrowestGap;
    if (!runsOn || !extendCell(batch, cells.back(), words[at].cell)) cells.push_back(words[at].cell);
  }
  return cells;
}

// Returns nothing unless each word stands in exactly one column.
std::optional<RowCells> cellsInColumns(const RowBatch& batch, std::span<const SpacedWord> words,
                                       std::span<const LineSpan> columns) {
  RowCells cells(columns.size());
  for (const SpacedWord& word : words) {
    const auto column = std::ranges::upper_bound(columns, word.place.start, {}, &LineSpan::end);
    if (column == columns.end() || !column->overlaps(word.place)) return std::nullopt;
    if (column + 1 != columns.end() && column[1].overlaps(word.place)) return std::nullopt;
    RowBatch::Cell& cell = cells[column - columns.begin()];
    if (cell.size == 0) {
      cell = word.cell;
    } else if (!extendCell(batch, cell, word.cell)) {
      return std::nullopt;
    }
  }
  return cells;
}

RowCells cellsInLayout(const RowBatch& batch, const RowBatch::Row& row, const SpaceLayout& layout) {
  using enum SpaceLayout::Gaps;
  if (layout.gaps == EverySpace) {
    const auto first = batch.cells.begin() + row.firstCell;
    return {first, first + row.cellCount};
  }
  const std::vector<SpacedWord> words = wordsInRow(batch, row);
  if (layout.gaps == Aligned) {
    if (auto cells = cellsInColumns(batch, words, layout.columns)) return std::move(*cells);
  }
  return cellsBetweenGaps(batch, words, layout.gaps == AnyRun ? 1 : 2);
}

}  // namespace

std::vector<SpacedWord> wordsInRow(const RowBatch& batch, const RowBatch::Row& row) {
  std::vector<SpacedWord> words;
  std::size_t start = 0;
  for (std::size_t column = 0; column < row.cellCount; ++column) {
    const std::size_t characters = std::ranges::count_if(batch.cell(row, column), startsUtf8Character);
    const std::size_t end = start + characters + (batch.isQuoted(row, column) ? 2 : 0);
    if (end > start) words.push_back({batch.cells[row.firstCell + column], {start, end}});
    start = end + 1;
  }
  return words;
}

bool isUnderline(const RowBatch& batch, const RowBatch::Row& row) {
  bool anyLong = false;
  for (std::size_t column = 0; column < row.cellCount; ++column) {
    const std::string_view cell = batch.cell(row, column);
    if (cell.find_first_not_of("-=") != std::string_view::npos) return false;
    anyLong = anyLong || cell.size() > 2;
  }
  return anyLong;
}

void joinWords(RowBatch& batch, const SpaceLayout& layout, std::uint32_t firstLine) {
  if (layout.gaps != SpaceLayout::Gaps::EverySpace)
    std::erase_if(batch.rows, [&](const RowBatch::Row& row) { return isUnderline(batch, row); });
  RowCells all;
  for (RowBatch::Row& row : batch.rows) {
    const RowCells cells =
        row.line < firstLine ? cellsBetweenGaps(batch, wordsInRow(batch, row), std::numeric_limits<std::size_t>::max())
                             : cellsInLayout(batch, row, layout);
    row.firstCell = static_cast<std::uint32_t>(all.size());
    row.cellCount = static_cast<std::uint32_t>(cells.size());
    all.insert(all.end(), cells.begin(), cells.end());
  }
  batch.cells = std::move(all);
}

}  // namespace greenline
