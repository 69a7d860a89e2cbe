#include "core/table/prepare/skipped_lines.h"

#include <algorithm>

#include "core/base/text.h"
#include "core/table/cells/cell_text.h"
#include "core/table/cells/contents.h"

namespace greenline {
namespace {

bool isWords(std::string_view opening) {
  return !opening.empty() && std::ranges::none_of(opening, [](char letter) { return letter >= '0' && letter <= '9'; });
}

std::size_t rowsWith(const Column& column, std::string_view text) {
  const Column& cells = column.asInFile();
  std::vector<bool> matches(cells.entries.size());
  for (std::size_t entry = 1; entry < matches.size(); ++entry) matches[entry] = trimmed(cells.entries[entry]) == text;
  return std::ranges::count_if(cells.entryOfRow, [&](std::uint32_t entry) { return matches[entry]; });
}

std::string openingOf(const Table& table, std::size_t row) {
  for (const auto& column : table.contents().columns) {
    const std::string_view cell = trimmed(column->asInFile()[row]);
    if (!cell.empty()) return std::string(isWords(cell) && rowsWith(*column, cell) == 1 ? cell : "");
  }
  return {};
}

}  // namespace

DataSource withoutRows(DataSource source, const Table& table, std::span<const std::size_t> rows) {
  for (const std::size_t row : rows) {
    const std::size_t file = table.contents().fileOf(row);
    std::vector<SkippedLine>& lines = (file == 0 ? source.options : source.appended[file - 1].options).skippedLines;
    lines.push_back({table.lineOf(row), openingOf(table, row)});
    std::ranges::sort(lines, {}, &SkippedLine::line);
  }
  return source;
}

std::vector<SkippedLine> skippedLinesOf(const Table& table) {
  std::vector<SkippedLine> lines = table.skippedLines();
  for (SkippedLine& line : lines) {
    const auto hasIt = [&](const auto& column) { return rowsWith(*column, line.opening) > 0; };
    if (!isWords(line.opening) || std::ranges::any_of(table.contents().columns, hasIt)) line.opening.clear();
  }
  return lines;
}

ReadOptions withRepeatedLines(ReadOptions options, std::span<const SkippedLine> lines) {
  for (const SkippedLine& line : lines) {
    if (!line.opening.empty() && std::ranges::count(options.skippedLines, line.line, &SkippedLine::line) == 0)
      options.skippedLines.push_back(line);
  }
  return options;
}

}  // namespace greenline
