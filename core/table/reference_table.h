#pragma once

#include <cstddef>
#include <initializer_list>
#include <optional>
#include <string_view>
#include <vector>

#include "core/table/table.h"

// What the readers of workforce figures, job titles, results and related searches have in common.
namespace greenline {

// Published figures, one for each row of a table; unset where withheld.
using FigureColumn = std::vector<std::optional<double>>;

// Without its folder, as credits and messages show it.
std::string fileNameOf(const DataSource& source);

// The form in which titles and queries are compared: folded, with one plain space between words.
std::string nameKey(std::string_view name);
// The same for a heading, with underscores: "Related Query" is related_query.
std::string headingKey(std::string_view heading);

// The first of these headings that the table has. If it has none, columnCalled throws DataError, naming the first.
std::optional<std::size_t> findColumnCalled(const Table& table, std::initializer_list<std::string_view> names);
std::size_t columnCalled(const Table& table, std::initializer_list<std::string_view> names);

// Both add what was assumed to `notices`. They throw DataError, naming the line, for a value below 0, and
// readPercentages for one above 100.
FigureColumn readFigures(const Table& table, std::size_t column, std::vector<std::string>& notices);
FigureColumn readPercentages(const Table& table, std::size_t column, std::vector<std::string>& notices);

}  // namespace greenline
