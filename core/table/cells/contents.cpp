#include "core/table/cells/contents.h"

#include <fmt/format.h>

#include <algorithm>

#include "core/base/text.h"

namespace greenline {

std::string_view Column::labelOf(std::string_view code) const {
  const auto found = labelOfCode.find(code);
  return found == labelOfCode.end() ? std::string_view() : found->second;
}

std::size_t Column::firstRowOf(std::size_t entry) const {
  return std::find(entryOfRow.begin(), entryOfRow.end(), entry) - entryOfRow.begin();
}

std::vector<std::size_t> Column::rowsPerEntry() const {
  std::vector<std::size_t> counts(entries.size());
  for (const std::uint32_t entry : entryOfRow) ++counts[entry];
  return counts;
}

std::size_t LineIndex::lineOf(std::size_t row) const {
  const auto after = std::partition_point(jumps_.begin(), jumps_.end(), [row](Jump jump) { return jump.row <= row; });
  return after == jumps_.begin() ? row + 1 : after[-1].line + (row - after[-1].row);
}

std::size_t Table::Contents::fileOf(std::size_t row) const {
  return std::ranges::count_if(appended, [row](const StackedFile& file) { return file.firstRow <= row; });
}

std::string Table::Contents::lineName(std::size_t line) const {
  return fmt::format("{} {}", format.kind == FileKind::Text ? "line" : "row", line);
}

std::string Table::Contents::placeOfLine(std::size_t line) const {
  if (format.sheets.size() > 1) return fmt::format("{}, sheet \"{}\", {}", name, format.sheet, lineName(line));
  return fmt::format("{}, {}", name, lineName(line));
}

std::string quotedCell(std::string_view cell) {
  constexpr std::size_t kLongest = 60;
  return fmt::format("\"{}\"", withoutControls(excerpt(cell, kLongest)));
}

Table withDerivedColumn(const Table& table, const std::string& name, Column column) {
  const char* what = column.origin == ColumnOrigin::Ranking ? "derived rank" : "computed column";
  if (trimmed(name).empty()) throw UsageError(fmt::format("A {} needs a name.", what));
  if (table.findColumn(name))
    throw DataError(fmt::format("{} already has a column \"{}\". Give the {} another name.", table.name(), name, what));
  auto contents = std::make_shared<Table::Contents>(table.contents());
  contents->columns.push_back(std::make_shared<const Column>(std::move(column)));
  contents->columnNames.emplace_back(trimmed(name));
  return Table(std::move(contents));
}

}  // namespace greenline
