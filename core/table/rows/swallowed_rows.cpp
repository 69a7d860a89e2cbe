#include "core/table/rows/swallowed_rows.h"

#include <fmt/format.h>

#include <algorithm>
#include <span>
#include <vector>

#include "core/base/format.h"
#include "core/base/text.h"
#include "core/table/cells/cell_text.h"

namespace greenline {
namespace {

using Pieces = std::vector<std::string_view>;

// Splits a cell as the file would have been split without its quotes. Blank lines are left out, except at the ends.
std::vector<Pieces> linesInCell(std::string_view cell, char separator) {
  const std::string stops{separator, '\r', '\n'};
  std::vector<Pieces> lines(1);
  for (;;) {
    const std::size_t end = cell.find_first_of(stops);
    lines.back().push_back(cell.substr(0, end));
    if (end == std::string_view::npos) return lines;
    if (cell[end] != separator) {
      if (lines.size() > 1 && lines.back().size() == 1 && trimmed(lines.back()[0]).empty()) lines.pop_back();
      lines.emplace_back();
    }
    cell.remove_prefix(end + 1);
  }
}

// Says whether a line has a number wherever the row around it has one, and at least once.
bool hasNumbersLike(const Pieces& line, const RowBatch& batch, const RowBatch::Row& row) {
  bool any = false;
  for (std::size_t column = 0; column < line.size(); ++column) {
    if (!isNumber(batch.cell(row, column)) || isUsualMissingCode(line[column])) continue;
    if (!isNumber(line[column])) return false;
    any = true;
  }
  return any;
}

// People put a space after a comma, and programs seldom do.
bool isPunctuated(const Pieces& line) {
  return std::any_of(line.begin() + 1, line.end(), [](std::string_view piece) { return piece.starts_with(' '); });
}

bool swallowsRows(const RowBatch& batch, const RowBatch::Row& row, std::size_t column, char separator,
                  std::size_t width) {
  const std::vector<Pieces> lines = linesInCell(batch.cell(row, column), separator);
  const Pieces& last = lines.back();
  const bool opensInWholeRow = column + lines.front().size() == width;
  const bool closesInWholeRow = last.size() + (row.cellCount - column - 1) == width;
  const bool betweenDittoMarks = trimmed(lines.front().front()).empty() && trimmed(last.back()).empty();
  if (opensInWholeRow && closesInWholeRow && (betweenDittoMarks || hasNumbersLike(last, batch, row))) return true;

  const std::span<const Pieces> inner = std::span(lines).subspan(1, lines.size() - 2);
  const auto isRow = [&](const Pieces& line) {
    if (line.size() != width) return false;
    return hasNumbersLike(line, batch, row) ||
           (opensInWholeRow && closesInWholeRow && separator != ' ' && !isPunctuated(line));
  };
  return 2 * static_cast<std::size_t>(std::ranges::count_if(inner, isRow)) > inner.size();
}

}  // namespace

void SwallowedRows::lookIn(const RowBatch& batch, std::size_t linesBefore, char separator, std::size_t width) {
  if (batch.lineCount == batch.rows.size()) return;
  for (std::size_t at = 0; at < batch.rows.size(); ++at) {
    const RowBatch::Row& row = batch.rows[at];
    if (at + 1 < batch.rows.size() && batch.rows[at + 1].line == row.line + 1) continue;
    std::size_t line = linesBefore + row.line;
    for (std::size_t column = 0; column < row.cellCount; ++column) {
      if (!batch.isQuoted(row, column)) continue;
      const std::string_view cell = batch.cell(row, column);
      const std::size_t breaks = countLineBreaks(cell);
      const bool suspect = breaks > 0 && cell.find(separator) != std::string_view::npos;
      if (suspect && swallowsRows(batch, row, column, separator, width) && cells_++ == 0) {
        firstOpens_ = line;
        firstCloses_ = line + breaks;
      }
      line += breaks;
    }
  }
}

std::optional<std::string> SwallowedRows::notice() const {
  if (cells_ == 0) return std::nullopt;
  return fmt::format(
      "A double quote on line {} opens a cell that runs on to line {} and seems to swallow whole rows, which are not "
      "counted.{} If the quotes are ditto marks or strays, replace them in the file.",
      firstOpens_, firstCloses_,
      cells_ == 1 ? "" : fmt::format(" The file has {} such cells.", formatCount(static_cast<double>(cells_))));
}

}  // namespace greenline
