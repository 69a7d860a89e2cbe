#pragma once

#include <cstddef>
#include <initializer_list>
#include <optional>
#include <string_view>
#include <vector>

#include "core/base/hashes.h"
#include "core/base/monitor.h"
#include "core/table/table.h"

// The readers of workforce figures, job titles, results and related searches share these helpers.
namespace greenline {

// Holds a published figure for each row of a table, unset where it is withheld.
using FigureColumn = std::vector<std::optional<double>>;

// Reads the user's table and adds its hash to `hashes`, or reads the built-in one if the source is empty.
Table loadReferenceTable(DataSource source, const char* builtin, Hashes& hashes, const Monitor& monitor);

// Returns the file's name without its folder, as credits and messages show it.
std::string fileNameOf(const DataSource& source);

// Returns the form in which titles and queries are compared: folded, with one plain space between words.
std::string nameKey(std::string_view name);
// Folds a heading in the same way, but with underscores: "Related Query" is related_query.
std::string headingKey(std::string_view heading);

// Both find the first of these headings that the table has. With none, columnCalled throws DataError, naming the first.
std::optional<std::size_t> findColumnCalled(const Table& table, std::initializer_list<std::string_view> names);
std::size_t columnCalled(const Table& table, std::initializer_list<std::string_view> names);

// Both add what was assumed to `notices`. They throw DataError, naming the line, for a value below 0, and
// readPercentages for one above 100.
FigureColumn readFigures(const Table& table, std::size_t column, std::vector<std::string>& notices);
FigureColumn readPercentages(const Table& table, std::size_t column, std::vector<std::string>& notices);

}  // namespace greenline
