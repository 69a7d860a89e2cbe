#include "core/model/figure_column.h"

#include <fmt/format.h>

#include <cmath>
#include <limits>

#include "core/base/error.h"

namespace greenline {
namespace {

FigureColumn readUpTo(const Table& table, std::size_t column, double most, std::string_view expected) {
  const Numbers numbers = table.numbers(column);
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

std::string fileNameOf(const DataSource& source) {
  return source.path.empty() ? source.sample : source.path.substr(source.path.find_last_of("/\\") + 1);
}

std::size_t columnCalled(const Table& table, std::initializer_list<std::string_view> names) {
  for (const std::string_view name : names) {
    if (const auto column = table.findColumn(name)) return *column;
  }
  return table.column(*names.begin());
}

FigureColumn readFigures(const Table& table, std::size_t column) {
  return readUpTo(table, column, std::numeric_limits<double>::max(), "0 or more");
}

FigureColumn readPercentages(const Table& table, std::size_t column) {
  return readUpTo(table, column, 100, "a percentage from 0 to 100");
}

}  // namespace greenline
