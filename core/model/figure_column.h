#pragma once

#include <cstddef>
#include <initializer_list>
#include <optional>
#include <string_view>
#include <vector>

#include "core/table/table.h"

namespace greenline {

// Published figures, one for each row of a table; unset where withheld.
using FigureColumn = std::vector<std::optional<double>>;

// Without its folder, as credits and messages show it.
std::string fileNameOf(const DataSource& source);

// The first of these names that the table has. Throws DataError, naming the first, if it has none.
std::size_t columnCalled(const Table& table, std::initializer_list<std::string_view> names);

// Both throw DataError, naming the line, for a value below 0, and readPercentages for one above 100.
FigureColumn readFigures(const Table& table, std::size_t column);
FigureColumn readPercentages(const Table& table, std::size_t column);

}  // namespace greenline
