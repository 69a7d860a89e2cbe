#include "core/table/text/space_evidence.h"

#include <algorithm>
#include <span>
#include <string>

#include "core/base/text.h"
#include "core/table/cells/cell_text.h"

namespace greenline {
namespace {

bool anyUnquotedCell(const RowBatch& batch, std::span<const RowBatch::Row> rows, const auto& test) {
  for (const RowBatch::Row& row : rows) {
    for (std::size_t column = 0; column < row.cellCount; ++column) {
      if (!batch.isQuoted(row, column) && test(batch.cell(row, column))) return true;
    }
  }
  return false;
}

// The rival may turn up inside cells, as in 1,310, but not in the header or between cells.
bool rivalSeparates(const SpacedSample& sample, char rival) {
  const auto holdsRival = [&](std::string_view cell) { return cell.find(rival) != std::string_view::npos; };
  const auto touchesRival = [&](std::string_view cell) { return cell.starts_with(rival) || cell.ends_with(rival); };
  const std::span<const RowBatch::Row> rows = sample.batch.rows;
  if (!anyUnquotedCell(sample.batch, rows, holdsRival)) return false;
  return !sample.hasHeader() || anyUnquotedCell(sample.batch, rows.first(1), holdsRival) ||
         !sample.hasNumber(sample.dataRows()[0]) || anyUnquotedCell(sample.batch, rows, touchesRival);
}

// "Job title" and "Date of birth" are one name each, though a number may stand under their last word.
bool headerIsOneName(const SpacedSample& sample) {
  constexpr std::string_view kLinks[] = {"of", "in", "per", "and", "or", "the", "for"};
  constexpr std::string_view kEndings[] = {"title", "titles", "name", "names", "query", "queries", "term", "terms"};
  for (std::size_t column = 1; column + 1 < sample.width; ++column) {
    if (std::ranges::count(kLinks, folded(sample.nameOf(column))) > 0) return true;
  }
  return sample.width <= 3 && std::ranges::count(kEndings, folded(sample.nameOf(sample.width - 1))) > 0;
}

std::size_t countNumberColumns(const SpacedSample& sample) {
  std::size_t count = 0;
  for (std::size_t column = 0; column < sample.width; ++column) {
    std::size_t numbers = 0;
    std::size_t words = 0;
    for (const RowBatch::Row& row : sample.dataRows()) {
      const std::string_view cell = sample.batch.cell(row, column);
      if (row.cellCount == sample.width && !isUsualMissingCode(cell)) ++(isNumber(cell) ? numbers : words);
    }
    count += numbers > 2 * words ? 1 : 0;
  }
  return count;
}

// Says whether each row also reads as one value: 45 000, 42 % or 2026-01-31 09:30.
bool rowsAreOneValue(const SpacedSample& sample, bool (*isOne)(std::string_view)) {
  return std::ranges::all_of(sample.dataRows(), [&](const RowBatch::Row& row) {
    std::string line(sample.batch.cell(row, 0));
    for (std::size_t column = 1; column < row.cellCount; ++column)
      line.append(" ").append(sample.batch.cell(row, column));
    return isOne(line) || isUsualMissingCode(line);
  });
}

}  // namespace

SpaceEvidence weighSpaces(const SpacedSample& sample, char rival) {
  using enum SpaceEvidence;
  constexpr std::size_t kRowsBeyondChance = 5;
  const RowBatch& batch = sample.batch;
  if (sample.width < 2 || sample.evenRows < 2 || rivalSeparates(sample, rival)) return None;
  const std::size_t numberColumns = countNumberColumns(sample);
  const bool even = sample.evenRows == batch.rows.size();
  if (2 * sample.evenRows <= batch.rows.size()) return sample.width > 2 && numberColumns > 1 ? Doubtful : None;
  if (!sample.hasHeader()) {
    if (numberColumns == 0 || rowsAreOneValue(sample, isNumber)) return None;
    return numberColumns > 1 ? Clear : sample.width > 2 ? Doubtful : None;
  }

  const RowBatch::Row& header = batch.rows[0];
  if (batch.isQuoted(header, header.cellCount - 1) && batch.isQuoted(sample.dataRows()[0], 0)) return Clear;
  // What looks like a title and a header may be the name of one column and its first cell.
  const bool outweighsTitles = sample.evenRows > sample.titleRows && numberColumns > (sample.width > 2 ? 0 : 1);
  if (header.cellCount == 1) return None;
  if (sample.layout.gaps == SpaceLayout::Gaps::WideRun && even) return Clear;
  if (sample.titleRows > 0 && !outweighsTitles)
    return sample.titleRows == 1 && even && numberColumns > 0 ? Doubtful : None;
  if (sample.width == 2 && rowsAreOneValue(sample, isDate) && numberColumns == 0) return None;
  if (numberColumns < 2 && headerIsOneName(sample)) return numberColumns > 0 ? Doubtful : None;
  if (header.cellCount == 2 && rowsAreOneValue(sample, isNumber)) return Doubtful;
  if (sample.width == 3 && headerIsOneName(sample)) return Doubtful;
  // One column of "Level 1" and "Senior level 2" has a number at the end of each row too.
  if (numberColumns == 1 && header.cellCount == 2 &&
      (!even || (sample.width == 3 && !isNumber(batch.cell(sample.dataRows()[0], 0)))))
    return Doubtful;
  if (numberColumns > 0) return Clear;
  if (!even) return None;
  return sample.width > 2 && sample.evenRows >= kRowsBeyondChance ? Clear : Doubtful;
}

}  // namespace greenline
