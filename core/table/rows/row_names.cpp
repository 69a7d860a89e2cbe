#include "core/table/rows/row_names.h"

#include <algorithm>
#include <set>
#include <string>

#include "core/base/format.h"
#include "core/base/text.h"
#include "core/table/cells/cell_text.h"

namespace greenline {
namespace {

bool namesIdentity(std::string_view name) {
  constexpr std::string_view kNames[] = {"no",      "nr",    "number",    "row",       "index",  "case",
                                         "student", "pupil", "applicant", "candidate", "person", "subject"};
  const std::string text = folded(name);
  return text.ends_with("id") || text.ends_with("name") || std::ranges::count(kNames, text) > 0;
}

// Holds rows that are all one cell longer than their header.
class LongRows {
 public:
  LongRows(const RowBatch& head, std::span<const RowBatch::Row> rows) : head_(head), rows_(rows) {}

  bool allIn(std::size_t column, bool (*test)(std::string_view)) const {
    return std::ranges::all_of(rows_, [&](const RowBatch::Row& row) { return test(trimmed(head_.cell(row, column))); });
  }

  bool differIn(std::size_t column) const {
    std::set<std::string_view> seen = {""};
    return std::ranges::all_of(
        rows_, [&](const RowBatch::Row& row) { return seen.insert(trimmed(head_.cell(row, column))).second; });
  }

  bool areNumberedInOrder() const {
    const auto numberOf = [&](const RowBatch::Row& row) { return parseNumber(head_.cell(row, 0)).value_or(0); };
    return allIn(0, isDigits) && std::ranges::is_sorted(rows_, {}, numberOf);
  }

  bool areCountedFromOne() const {
    return areNumberedInOrder() && head_.cell(rows_.back(), 0) == std::to_string(rows_.size());
  }

  // Two neighbours of bare digits may be one number with a decimal comma.
  bool maySplitNumber(std::size_t fromColumn) const {
    for (std::size_t column = fromColumn; column + 1 < rows_[0].cellCount; ++column) {
      if (allIn(column, isDigits) && allIn(column + 1, isDigits)) return true;
    }
    return false;
  }

  bool holdOnlyNumbersAfterFirst() const {
    for (std::size_t column = 1; column < rows_[0].cellCount; ++column) {
      if (!allIn(column, [](std::string_view cell) { return isNumber(cell) || isUsualMissingCode(cell); }))
        return false;
    }
    return true;
  }

 private:
  const RowBatch& head_;
  std::span<const RowBatch::Row> rows_;
};

}  // namespace

bool startWithRowNames(const RowBatch& head, const RowBatch::Row& header, std::span<const RowBatch::Row> rows,
                       char separator) {
  const std::size_t names = head.usedWidth(header);
  const std::size_t width = names + 1;
  // Notes may follow the table.
  while (!rows.empty() && head.usedWidth(rows.back()) == 1) rows = rows.first(rows.size() - 1);
  const auto isOneLonger = [&](const RowBatch::Row& row) {
    return row.cellCount == header.cellCount + 1 && head.usedWidth(row) <= width;
  };
  if (head.filledCells(header) < names || !std::ranges::all_of(rows, isOneLonger)) return false;
  // A separator at the end of each row leaves the last cell empty.
  const auto full = std::ranges::count_if(rows, [&](const RowBatch::Row& row) { return head.usedWidth(row) == width; });
  const LongRows longRows(head, rows);
  if (2 * static_cast<std::size_t>(full) <= rows.size() || !longRows.differIn(0)) return false;

  // Where the first name suits the first cells and not the second, it is a later name that is missing.
  const bool firstNameIsIdentity = namesIdentity(head.cell(header, 0));
  const auto opensWithQuote = [&](const RowBatch::Row& row) { return head.isQuoted(row, 0); };
  if (opensWithQuote(header) && std::ranges::all_of(rows, opensWithQuote))
    return !firstNameIsIdentity || longRows.areCountedFromOne() || longRows.differIn(1);

  if (names < 2 || rows.size() < 2) return false;
  const bool commas = separator == ',';
  if (firstNameIsIdentity)
    return longRows.areCountedFromOne() && longRows.differIn(1) && !(commas && longRows.maySplitNumber(1));
  if (longRows.areCountedFromOne()) return true;
  if (commas && longRows.maySplitNumber(0)) return false;
  return longRows.areNumberedInOrder() || (!isNumber(head.cell(rows[0], 0)) && longRows.holdOnlyNumbersAfterFirst());
}

}  // namespace greenline
