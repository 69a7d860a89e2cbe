#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "core/table/rows/row_batch.h"

namespace greenline {

// Covers some characters of a line, counted from 0.
struct LineSpan {
  std::size_t start = 0;
  std::size_t end = 0;

  bool overlaps(LineSpan other) const { return start < other.end && other.start < end; }
};

// Says which spaces end a cell, in a file whose separator is the space.
struct SpaceLayout {
  enum class Gaps { EverySpace, AnyRun, WideRun, Aligned };

  Gaps gaps = Gaps::EverySpace;
  std::vector<LineSpan> columns;  // Only aligned columns have fixed places.
  std::uint32_t headerLine = 0;   // This is 0 if no header was seen.
};

struct SpacedWord {
  RowBatch::Cell cell;
  LineSpan place;  // This includes any quotes.
};

// These take a batch that was split at every space.
std::vector<SpacedWord> wordsInRow(const RowBatch& batch, const RowBatch::Row& row);
// Says whether the row only underlines another, as "-----  ----" does.
bool isUnderline(const RowBatch& batch, const RowBatch::Row& row);
// Joins the words into the layout's cells. Each row above `firstLine` is a title, and becomes one cell.
void joinWords(RowBatch& batch, const SpaceLayout& layout, std::uint32_t firstLine = 0);

}  // namespace greenline
