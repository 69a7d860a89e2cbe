#include "core/table/rows/footnotes.h"

#include <algorithm>

#include "core/base/text.h"
#include "core/table/cells/cell_text.h"
#include "core/table/rows/line_skipper.h"

namespace greenline {
namespace {

constexpr std::size_t kTopRowsSampled = 200;

// Describes what the rows at the top of the table are like.
class TopRowProfile {
 public:
  explicit TopRowProfile(std::span<const Column> columns)
      : columns_(columns), size_(std::min(kTopRowsSampled, (columns[0].entryOfRow.size() + 1) / 2)) {
    std::vector<std::size_t> fillings(size_);
    for (const Column& column : columns) {
      int valuesOverWords = 0;
      for (std::size_t row = 0; row < size_; ++row) {
        fillings[row] += trimmed(column[row]).empty() ? 0 : 1;
        if (!isUsualMissingCode(column[row])) valuesOverWords += isNumber(column[row]) || isDate(column[row]) ? 1 : -1;
      }
      holdsValues_.push_back(valuesOverWords > 0);
    }
    std::sort(fillings.begin(), fillings.end());
    usualFilling_ = fillings[size_ / 2];
  }

  std::size_t usualFilling() const { return usualFilling_; }
  bool holdsValues(std::size_t column) const { return holdsValues_[column]; }
  bool has(std::size_t column, std::string_view cell, std::size_t beforeRow) const {
    for (std::size_t row = 0; row < std::min(kTopRowsSampled, beforeRow); ++row) {
      if (sameName(columns_[column][row], cell)) return true;
    }
    return false;
  }

 private:
  std::span<const Column> columns_;
  std::size_t size_;
  std::size_t usualFilling_ = 0;
  std::vector<bool> holdsValues_;
};

enum class RowKind { Data, Sparse, VerySparse, Note };

bool announcesNote(std::string_view cell) {
  constexpr std::string_view kOpenings[] = {"note:", "notes:", "source:", "sources:", "footnotes:", "# ", "* ", "```"};
  constexpr std::string_view kTotals[] = {"total", "totals", "total:", "grand total", "sum", "average", "mean"};
  const std::string text = folded(cell);
  return std::any_of(std::begin(kOpenings), std::end(kOpenings), [&](auto it) { return text.starts_with(it); }) ||
         std::find(std::begin(kTotals), std::end(kTotals), text) != std::end(kTotals);
}

RowKind kindOfTrailingRow(std::span<const Column> columns, const TopRowProfile& top, std::size_t row) {
  std::size_t filled = 0;
  bool prose = false;
  for (std::size_t column = 0; column < columns.size(); ++column) {
    const std::string_view cell = trimmed(columns[column][row]);
    if (cell.empty()) continue;
    const bool familiar = isUsualMissingCode(cell) || (top.holdsValues(column) && (isNumber(cell) || isDate(cell))) ||
                          top.has(column, cell, row);
    if (familiar) return RowKind::Data;
    if (++filled == 1 && announcesNote(cell)) return RowKind::Note;
    const auto spaces = std::count(cell.begin(), cell.end(), ' ');
    prose = prose || spaces >= (top.holdsValues(column) ? 1 : 4) || cell.find(": ") != std::string_view::npos;
    if (2 * filled > top.usualFilling()) return RowKind::Data;
  }
  if (prose) return RowKind::Note;
  return 4 * filled <= top.usualFilling() ? RowKind::VerySparse : RowKind::Sparse;
}

}  // namespace

std::size_t countNoteRows(std::span<const Column> columns, const LineIndex& lines,
                          std::span<const SkippedLine> dropped) {
  const std::size_t rows = columns.empty() ? 0 : columns[0].entryOfRow.size();
  if (rows < 2) return 0;
  const TopRowProfile top(columns);
  const auto gapAbove = [&](std::size_t row) {
    return row > 0 && hasGapBetween(lines.lineOf(row - 1), lines.lineOf(row), dropped);
  };
  // A nearly empty row may be an applicant with no scores. It takes prose, or a gap above, to make it a note.
  std::size_t count = 0;
  for (std::size_t back = 1; back < rows && back <= kMostNoteRows; ++back) {
    const std::size_t row = rows - back;
    const RowKind kind = kindOfTrailingRow(columns, top, row);
    if (kind == RowKind::Data) break;
    const bool setApart = gapAbove(row) && !gapAbove(row - 1);
    const bool leadsIntoNote = kind == RowKind::VerySparse && count > 0 && !gapAbove(row + 1);
    if (kind == RowKind::Note || setApart || leadsIntoNote) count = back;
  }
  return count;
}

}  // namespace greenline
