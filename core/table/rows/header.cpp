#include "core/table/rows/header.h"

#include <algorithm>
#include <map>
#include <span>

#include "core/base/format.h"
#include "core/base/text.h"
#include "core/table/cells/cell_text.h"
#include "core/table/rows/line_skipper.h"

namespace greenline {
namespace {

using Row = RowBatch::Row;
using DroppedLines = std::span<const SkippedLine>;

constexpr std::size_t kLongestUpperName = 200;

// Counts what a row holds in the columns that hold values (numbers or dates) in most rows.
struct RowShape {
  std::size_t filled = 0;
  std::size_t values = 0;
  std::size_t words = 0;
  bool onlyYears = true;
};

std::vector<RowShape> shapesOf(const RowBatch& head, std::span<const Row> rows) {
  std::vector<int> valuesOverWords;
  for (const Row& row : rows) {
    valuesOverWords.resize(std::max<std::size_t>(valuesOverWords.size(), row.cellCount));
    std::vector<int> votes(row.cellCount);
    for (std::size_t column = 0; column < row.cellCount; ++column) {
      const std::string_view cell = head.cell(row, column);
      votes[column] = isValue(cell) ? 1 : isUsualMissingCode(cell) ? 0 : -1;
    }
    // Titles and names have no vote.
    if (std::find(votes.begin(), votes.end(), 1) == votes.end()) continue;
    for (std::size_t column = 0; column < votes.size(); ++column) valuesOverWords[column] += votes[column];
  }
  std::vector<RowShape> shapes;
  for (const Row& row : rows) {
    RowShape shape{head.filledCells(row)};
    for (std::size_t column = 0; column < row.cellCount; ++column) {
      const std::string_view cell = head.cell(row, column);
      if (valuesOverWords[column] <= 0 || isUsualMissingCode(cell)) continue;
      ++(isValue(cell) ? shape.values : shape.words);
      const double year = parseNumber(cell).value_or(0);
      shape.onlyYears = shape.onlyYears && year >= 1900 && year <= 2100 && trimmed(cell).size() == 4;
    }
    shapes.push_back(shape);
  }
  return shapes;
}

// Takes the upper quartile, so that neither titles nor one long row decide it.
std::size_t usualFilling(std::vector<RowShape> shapes) {
  std::sort(shapes.begin(), shapes.end(), [](const RowShape& a, const RowShape& b) { return a.filled < b.filled; });
  return shapes[(3 * shapes.size() - 1) / 4].filled;
}

// With no numbers to go by, the names are in the first row that is about as full as the rest.
std::size_t headerAmongText(std::span<const Row> rows, const std::vector<RowShape>& shapes, std::size_t usual,
                            DroppedLines dropped) {
  for (std::size_t at = 0; at + 1 < rows.size(); ++at) {
    const bool standsApart = hasGapBetween(rows[at].line, rows[at + 1].line, dropped);
    const std::size_t filled = shapes[at].filled;
    if (filled == 1 && shapes[at + 1].filled > 1 && usual > 1) continue;
    if (filled >= usual || (filled >= 2 && filled + 1 == usual && !standsApart)) return at;
  }
  return rows.size() - 1;
}

std::optional<std::size_t> guessHeaderRow(const RowBatch& head, DroppedLines dropped) {
  const std::span<const Row> rows = std::span(head.rows).first(std::min(kRowsSampled, head.rows.size()));
  const std::vector<RowShape> shapes = shapesOf(head, rows);
  const std::size_t usual = usualFilling(shapes);
  if (std::none_of(shapes.begin(), shapes.end(), [](const RowShape& shape) { return shape.values > 0; })) {
    return headerAmongText(rows, shapes, usual, dropped);
  }
  const auto isWide = [&](const RowShape& shape) { return 2 * shape.filled > usual; };
  const auto isFullData = [&](std::size_t at) {
    return at >= rows.size() || (shapes[at].values > 0 && shapes[at].filled >= usual);
  };

  // The header is the fullest row that has only words where the data has values, above the point at which the data is
  // under way. A lone row such as "Year, 2026" does not count as that point.
  std::optional<std::size_t> best;
  for (std::size_t at = 0; at < rows.size() && !(isFullData(at) && isFullData(at + 1)); ++at) {
    const RowShape& shape = shapes[at];
    if (best && shape.values > 0 && shapes[*best].filled + 1 >= usual && shapes[*best].filled > 1 &&
        shape.filled >= shapes[*best].filled)
      break;
    if (shape.words > 0 && shape.values == 0 && (!best || shape.filled > shapes[*best].filled)) best = at;
  }
  if (best && isWide(shapes[*best])) return best;

  // Some names may be numbers themselves: id, 2025, 2026.
  const std::size_t first = std::find_if(shapes.begin(), shapes.end(), isWide) - shapes.begin();
  const RowShape& shape = shapes[first];
  const bool years = shape.values >= 2 && shape.onlyYears && first + 1 < shapes.size() && !shapes[first + 1].onlyYears;
  if (shape.words > 0 || shape.values == 0 || years) return first;
  // One name straight above rows of two cells is more likely a column of decimal commas than a title.
  const bool loneName = best && usual == 2 && rows[*best].cellCount == 1 && *best < first &&
                        !hasGapBetween(rows[*best].line, rows[first].line, dropped) &&
                        trimmed(head.cell(rows[*best], 0)).find(' ') == std::string_view::npos;
  return best && (shapes[*best].filled > 1 || loneName) ? best : std::nullopt;
}

// Published tables stack their names in several rows. The upper ones complete a name that is blank or repeated.
void completeFromAbove(const RowBatch& head, std::size_t headerRow, DroppedLines dropped,
                       std::vector<std::string>& names) {
  std::size_t top = headerRow;
  while (top > 0 && !hasGapBetween(head.rows[top - 1].line, head.rows[top].line, dropped) &&
         head.filledCells(head.rows[top - 1]) > 1)
    --top;
  top = std::max(top, headerRow - std::min<std::size_t>(headerRow, 3));
  std::map<std::string, int> uses;
  for (const std::string& name : names) ++uses[folded(name)];
  std::vector<std::string> spanning(headerRow - top);
  for (std::size_t column = 0; column < names.size(); ++column) {
    std::string nearest;
    for (std::size_t level = 0; level < spanning.size(); ++level) {
      const std::string text = tidyName(head.cell(head.rows[top + level], column));
      if (text.empty()) continue;
      std::fill(spanning.begin() + static_cast<std::ptrdiff_t>(level), spanning.end(), "");
      nearest = spanning[level] = text;
    }
    if (names[column].empty()) {
      names[column] = nearest;
    } else if (uses[folded(names[column])] > 1) {
      for (std::size_t level = spanning.size(); level-- > 0;) {
        const std::string& upper = spanning[level];
        if (!upper.empty() && upper.size() <= kLongestUpperName) names[column].insert(0, upper + " / ");
      }
    }
  }
}

// The table reaches as far as the names go, and on through unnamed columns that most rows fill.
std::size_t widthUnder(const RowBatch& head, const Header& header, std::size_t named, std::size_t most) {
  std::vector<std::size_t> widths;
  for (std::size_t at = header.firstDataRow; at < head.rows.size() && widths.size() < kRowsSampled; ++at) {
    widths.push_back(header.line > 0 ? head.usedWidth(head.rows[at]) : head.rows[at].cellCount);
  }
  std::sort(widths.begin(), widths.end());
  return widths.empty() ? named : std::max(named, std::min(most, widths[(widths.size() - 1) / 2]));
}

// Without a header, titles are the rows of one cell above wider ones.
std::size_t titleRowsOf(const RowBatch& head) {
  std::size_t count = 0;
  const auto isTitle = [&](const Row& row) {
    return head.usedWidth(row) == 1 && !isValue(head.cell(row, 0)) && !isUsualMissingCode(head.cell(row, 0));
  };
  while (count < head.rows.size() && isTitle(head.rows[count])) ++count;
  return count < head.rows.size() && head.usedWidth(head.rows[count]) > 1 ? count : 0;
}

}  // namespace

bool isValue(std::string_view cell) {
  return isNumber(cell) || isDate(cell);
}

std::string tidyName(std::string_view cell) {
  std::string name;
  for (const char c : trimmed(cell)) {
    if (c != '\r' && c != '\n') {
      name += c;
    } else if (!name.ends_with(' ')) {
      name += ' ';
    }
  }
  return name;
}

std::optional<Header> findHeader(const RowBatch& head, std::optional<std::size_t> line, DroppedLines dropped) {
  std::optional<std::size_t> at;
  if (!line) {
    at = guessHeaderRow(head, dropped);
  } else if (*line > 0) {
    const auto found =
        std::find_if(head.rows.begin(), head.rows.end(), [&](const Row& row) { return row.line == *line; });
    if (found == head.rows.end()) return std::nullopt;
    at = found - head.rows.begin();
  }
  Header header;
  if (!at) {
    header.titleRows = header.firstDataRow = line ? 0 : titleRowsOf(head);
    header.names.resize(widthUnder(head, header, head.usedWidth(head.rows[header.firstDataRow]), head.cells.size()));
    return header;
  }
  const Row& row = head.rows[*at];
  header = {row.line, {}, *at, *at + 1};
  header.names.resize(widthUnder(head, header, head.usedWidth(row), row.cellCount));
  for (std::size_t column = 0; column < header.names.size(); ++column)
    header.names[column] = tidyName(head.cell(row, column));
  completeFromAbove(head, *at, dropped, header.names);
  return header;
}

}  // namespace greenline
