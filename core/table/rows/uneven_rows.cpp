#include "core/table/rows/uneven_rows.h"

#include <fmt/format.h>

#include <algorithm>

#include "core/base/count_of.h"
#include "core/table/rows/footnotes.h"

namespace greenline {

void UnevenRows::OddRows::add(std::size_t row) {
  if (count++ == 0) first = row;
  if (last.size() == 2 * kMostNoteRows) last.erase(last.begin(), last.begin() + kMostNoteRows);
  last.push_back(row);
}

std::size_t UnevenRows::OddRows::countBefore(std::size_t row) const {
  return count - (last.end() - std::lower_bound(last.begin(), last.end(), row));
}

void UnevenRows::add(const RowBatch& batch, const RowBatch::Row& row, std::size_t index, std::size_t width) {
  if (row.cellCount < width) {
    shortRows_.add(index);
    if (!refusesShortRows_ || misfit_) return;
    misfit_ = index;
    misfitMessage_ = fmt::format(
        "this row has too few cells: {} where the table has {}. Between spaces it cannot be told which are absent. "
        "Write NA for an empty cell, and put double quotes around a name that holds spaces.",
        row.cellCount, countOf(width, "column"));
  } else if (const std::size_t used = batch.usedWidth(row); used > width && !misfit_) {
    misfit_ = index;
    misfitMessage_ = fmt::format(
        "this row has too many cells: {} where the table has {}, ending with {}. Put double quotes around a cell "
        "that holds {}, or give the extra column a name.",
        used, countOf(width, "column"), quotedCell(batch.cell(row, used - 1)),
        contents_.format.separator == ' ' ? "spaces" : "the separator");
  } else if (row.cellCount > headerCells_) {
    paddedRows_.add(index);
  }
}

void UnevenRows::refuseMisfitBefore(std::size_t row) const {
  if (misfit_ && *misfit_ < row)
    throw DataError(fmt::format("{}: {}", contents_.placeOfLine(contents_.lines.lineOf(*misfit_)), misfitMessage_));
}

void UnevenRows::reportBefore(std::size_t row) {
  const auto firstLine = [&](const OddRows& odd) { return contents_.lines.lineOf(odd.first); };
  if (const std::size_t count = shortRows_.countBefore(row); count > 0) {
    contents_.notices.push_back(
        fmt::format("Too few cells in {}, first on line {}. The absent cells were read as blank.",
                    countOf(count, "row"), firstLine(shortRows_)));
  }
  if (const std::size_t count = paddedRows_.countBefore(row); count > 0 && 2 * count < row) {
    contents_.notices.push_back(
        fmt::format("An extra, empty cell ends {}, first on line {}. Check that no cell there "
                    "holds the separator without quotes.",
                    countOf(count, "row"), firstLine(paddedRows_)));
  }
}

}  // namespace greenline
