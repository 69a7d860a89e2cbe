#include "core/table/text/spaced_sample.h"

#include <algorithm>
#include <map>
#include <optional>

#include "core/table/cells/cell_text.h"
#include "core/table/limits.h"
#include "core/table/rows/header.h"
#include "core/table/text/aligned_columns.h"
#include "core/table/text/tokenizer.h"

namespace greenline {
namespace {

using Gaps = SpaceLayout::Gaps;

bool anyCellOf(const RowBatch& batch, const RowBatch::Row& row, bool (*test)(std::string_view)) {
  for (std::size_t column = 0; column < row.cellCount; ++column) {
    if (test(batch.cell(row, column))) return true;
  }
  return false;
}

std::size_t usualWidth(const RowBatch& batch) {
  std::map<std::size_t, std::size_t> rowsOfWidth;
  for (const RowBatch::Row& row : batch.rows) ++rowsOfWidth[row.cellCount];
  std::size_t usual = 0;
  std::size_t most = 0;
  for (const auto& [width, rows] : rowsOfWidth) {
    if (width > 1 && rows >= most) {
      usual = width;
      most = rows;
    }
  }
  return usual;
}

// Returns the row of names: words alone, as many as the usual row has cells, or one fewer above row names.
std::optional<std::size_t> namesAmong(const SpacedSample& sample) {
  const std::vector<RowBatch::Row>& rows = sample.batch.rows;
  const auto holdsNames = [&](std::size_t at, std::size_t count) {
    return at < rows.size() && rows[at].cellCount == count && !sample.hasNumber(rows[at]);
  };
  std::size_t at = std::ranges::find(rows, sample.width, &RowBatch::Row::cellCount) - rows.begin();
  // A title may have as many words by chance, but then it stands apart or has a year among them.
  if (holdsNames(at + 1, sample.width) && at + 2 < rows.size() && sample.hasNumber(rows[at + 2]) &&
      (rows[at + 1].line > rows[at].line + 1 ||
       (sample.hasNumber(rows[at]) && !anyCellOf(sample.batch, rows[at + 1], isUsualMissingCode))))
    ++at;
  if (holdsNames(at, sample.width)) return at;
  if (at > 0 && at < rows.size() && holdsNames(at - 1, sample.width - 1)) return at - 1;
  return std::nullopt;
}

SpacedSample splitBy(SpaceLayout layout, const RowBatch& words) {
  SpacedSample sample{std::move(layout), words};
  std::vector<RowBatch::Row>& rows = sample.batch.rows;
  joinWords(sample.batch, sample.layout);
  sample.width = sample.hasHeader() ? sample.layout.columns.size() : usualWidth(sample.batch);
  if (!sample.hasHeader()) {
    if (const auto names = namesAmong(sample)) sample.layout.headerLine = rows[*names].line;
  }
  sample.titleRows = std::erase_if(rows, [&](const RowBatch::Row& row) { return row.line < sample.layout.headerLine; });
  sample.evenRows =
      (sample.hasHeader() ? 1 : 0) + std::ranges::count(sample.dataRows(), sample.width, &RowBatch::Row::cellCount);
  return sample;
}

struct WordCount {
  std::size_t words = 0;
  std::size_t numbers = 0;
};

WordCount countWords(std::string_view cell) {
  WordCount count;
  for (std::size_t at = cell.find_first_not_of(' '); at != std::string_view::npos;) {
    const std::size_t end = cell.find(' ', at);
    ++count.words;
    count.numbers += isNumber(cell.substr(at, end - at)) ? 1 : 0;
    at = cell.find_first_not_of(' ', end);
  }
  return count;
}

// A layout that allows spaces in a cell may run columns together: "White 78" under "race score".
bool runsColumnsTogether(const SpacedSample& sample) {
  std::vector<std::size_t> joined(sample.width);
  for (const RowBatch::Row& row : sample.dataRows()) {
    for (std::size_t column = 0; column < sample.width && row.cellCount == sample.width; ++column) {
      const std::string_view cell = sample.batch.cell(row, column);
      if (sample.batch.isQuoted(row, column) || cell.find(' ') == std::string_view::npos) continue;
      if (cell.find("  ") != std::string_view::npos) return true;
      const WordCount count = countWords(cell);
      const bool wordForWord = sample.nameOf(column).empty() || countWords(sample.nameOf(column)).words == count.words;
      if (count.numbers > 1 || (count.numbers == 1 && wordForWord)) ++joined[column];
    }
  }
  return std::ranges::any_of(joined, [&](std::size_t rows) { return 2 * rows >= sample.evenRows; });
}

// "Full name" over "Al Lee" splits as evenly at every gap as at the wide ones. So does a tightly printed table, but its
// numbers or its row names give it away.
bool joinsOnlyWords(const SpacedSample& sample) {
  for (const RowBatch::Row& row : sample.batch.rows) {
    for (std::size_t column = 0; column < row.cellCount; ++column) {
      if (const WordCount count = countWords(sample.batch.cell(row, column)); count.words > 1 && count.numbers > 0)
        return false;
    }
  }
  return sample.hasHeader() && !sample.nameOf(0).empty();
}

bool agreeOnCells(const SpacedSample& first, const SpacedSample& second) {
  const auto sameCells = [&](const RowBatch::Row& left, const RowBatch::Row& right) {
    for (std::size_t column = 0; column < first.width; ++column) {
      if (first.batch.cell(left, column) != second.batch.cell(right, column)) return false;
    }
    return left.cellCount == right.cellCount;
  };
  for (std::size_t column = 0; column < first.width; ++column) {
    if (first.nameOf(column) != second.nameOf(column)) return false;
  }
  return std::ranges::equal(first.dataRows(), second.dataRows(), sameCells);
}

// Each of the first rows of words is tried as the header, since a title above it would hide the gaps.
std::optional<SpacedSample> splitByAlignment(RowBatch words) {
  constexpr std::size_t kMostTitleRows = 8;
  const std::vector<RowBatch::Row> all = words.rows;
  std::erase_if(words.rows, [&](const RowBatch::Row& row) { return isUnderline(words, row); });
  const std::span<const RowBatch::Row> rows = words.rows;
  const auto blankLineAbove = [&](const RowBatch::Row& row) {
    return !std::ranges::binary_search(all, row.line - 1, {}, &RowBatch::Row::line);
  };
  std::optional<SpacedSample> best;
  for (std::size_t at = 0; at <= kMostTitleRows && at + 1 < rows.size(); ++at) {
    if (anyCellOf(words, rows[at], isNumber)) {
      if (anyCellOf(words, rows[at + 1], isNumber)) break;
      continue;
    }
    // What follows a blank line may be a note.
    const std::span<const RowBatch::Row> below = rows.subspan(at + 2);
    const std::size_t count = 2 + (std::ranges::find_if(below, blankLineAbove) - below.begin());
    std::vector<LineSpan> columns = findAlignedColumns(words, rows.subspan(at, count));
    // Even a line of one character gets a cell in every column.
    if (columns.size() > kMaxSparseness) continue;
    SpacedSample sample = splitBy({Gaps::Aligned, std::move(columns), rows[at].line}, words);
    if (sample.batch.filledCells(sample.batch.rows[0]) > 1 && !runsColumnsTogether(sample) &&
        (!best || (sample.width > best->width && sample.evenRows + at >= best->evenRows) ||
         sample.evenRows > best->evenRows))
      best = std::move(sample);
  }
  return best;
}

}  // namespace

std::string_view SpacedSample::nameOf(std::size_t column) const {
  if (!hasHeader() || column + batch.rows[0].cellCount < width) return {};
  return batch.cell(batch.rows[0], column + batch.rows[0].cellCount - width);
}

bool SpacedSample::hasNumber(const RowBatch::Row& row) const {
  return anyCellOf(batch, row, isNumber);
}

SpacedSample splitAtSpaces(std::string_view head, std::span<const SkippedLine> skippedLines) {
  RowBatch words{.bytes = std::string(head)};
  tokenize(words, ' ');
  words.rows.resize(std::min(words.rows.size(), kRowsSampled));
  std::erase_if(words.rows, [&](const RowBatch::Row& row) {
    return std::ranges::count(skippedLines, row.line, &SkippedLine::line) > 0;
  });
  SpacedSample everySpace = splitBy({Gaps::EverySpace}, words);
  const auto isPadded = [&](const RowBatch::Row& row) { return wordsInRow(words, row).size() < row.cellCount; };
  if (std::ranges::none_of(words.rows, isPadded)) return everySpace;

  SpacedSample best = splitBy({Gaps::AnyRun}, words);
  SpacedSample wide = splitBy({Gaps::WideRun}, words);
  if (wide.evenRows == best.evenRows ? joinsOnlyWords(wide)
                                     : wide.evenRows > best.evenRows && !runsColumnsTogether(wide))
    best = std::move(wide);
  // Two spaces may also stand around an empty cell, but not in a header.
  const bool plainHeader = everySpace.hasHeader() && everySpace.batch.filledCells(everySpace.batch.rows[0]) + 1 >=
                                                         everySpace.batch.rows[0].cellCount;
  if (everySpace.evenRows > best.evenRows && (plainHeader || !best.hasHeader())) best = std::move(everySpace);
  const auto hasWideGap = [&](const RowBatch::Row& row) {
    const std::vector<SpacedWord> inRow = wordsInRow(words, row);
    const auto standApart = [](const SpacedWord& a, const SpacedWord& b) { return a.place.end + 1 < b.place.start; };
    return std::ranges::adjacent_find(inRow, standApart) != inRow.end();
  };
  if (std::ranges::none_of(words.rows, hasWideGap)) return best;
  // Fixed places are the most fragile layout, so they are kept for tables that need them.
  if (auto aligned = splitByAlignment(words);
      aligned && aligned->evenRows >= best.evenRows && !agreeOnCells(*aligned, best))
    best = std::move(*aligned);
  return best;
}

}  // namespace greenline
