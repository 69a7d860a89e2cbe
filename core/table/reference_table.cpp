#include "core/table/reference_table.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <limits>

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/table/load.h"

namespace greenline {
namespace {

FigureColumn readUpTo(const Table& table, std::size_t column, double most, std::string_view expected,
                      std::vector<std::string>& notices) {
  const Numbers numbers = table.numbers(column);
  notices.insert(notices.end(), numbers.notices.begin(), numbers.notices.end());
  FigureColumn figures(table.rowCount());
  for (std::size_t row = 0; row < figures.size(); ++row) {
    if (std::isnan(numbers[row])) continue;
    if (numbers[row] < 0 || numbers[row] > most) {
      throw DataError(fmt::format("{}: {} is {}, but must be {}. Leave it blank if there is no figure.",
                                  table.placeOf(row), table.columnNames()[column], table.cell(row, column), expected));
    }
    figures[row] = numbers[row];
  }
  return figures;
}

}  // namespace

Table loadReferenceTable(DataSource source, const char* builtin, Hashes& hashes, const Monitor& monitor) {
  if (source.empty()) source.sample = builtin;
  Table table = loadTableWith(Hashing::Take, source, monitor);
  if (!source.path.empty()) hashes[source.path] = table.hash();
  return table;
}

std::string fileNameOf(const DataSource& source) {
  return source.path.empty() ? source.sample : source.path.substr(source.path.find_last_of("/\\") + 1);
}

std::string nameKey(std::string_view name) {
  std::string key = folded(name);
  for (const std::string_view blank : {"\xC2\xA0", "\t", "\r", "\n", "  "}) {
    for (std::size_t at = key.find(blank); at != std::string::npos; at = key.find(blank, at)) {
      key.replace(at, blank.size(), " ");
    }
  }
  return key;
}

std::string headingKey(std::string_view heading) {
  std::string key = nameKey(heading);
  std::ranges::replace(key, ' ', '_');
  return key;
}

std::optional<std::size_t> findColumnCalled(const Table& table, std::initializer_list<std::string_view> names) {
  for (const std::string_view name : names) {
    const auto heading = std::ranges::find(table.columnNames(), headingKey(name), headingKey);
    // It is looked up by name again, so that a heading which is there twice is refused.
    if (heading != table.columnNames().end()) return table.column(*heading);
  }
  return std::nullopt;
}

std::size_t columnCalled(const Table& table, std::initializer_list<std::string_view> names) {
  const auto column = findColumnCalled(table, names);
  return column ? *column : table.column(*names.begin());
}

FigureColumn readFigures(const Table& table, std::size_t column, std::vector<std::string>& notices) {
  return readUpTo(table, column, std::numeric_limits<double>::max(), "0 or more", notices);
}

FigureColumn readPercentages(const Table& table, std::size_t column, std::vector<std::string>& notices) {
  return readUpTo(table, column, 100, "a percentage from 0 to 100", notices);
}

}  // namespace greenline
