#pragma once

#include <initializer_list>
#include <string>
#include <string_view>
#include <vector>

#include "core/base/monitor.h"
#include "core/table/table.h"

// Job titles and queries often come as a plain list, one on each line, with commas that separate nothing.
namespace greenline {

using Headings = std::initializer_list<std::string_view>;

// Reads a table or a plain list. Only tabs separate the cells of a .txt file, and a lone column has no heading unless
// it starts with one of `headings`. The source's own options overrule both. Throws DataError and Cancelled.
Table loadListOrTable(DataSource source, Headings headings, const Monitor& monitor = {});
// Does the same for pasted text.
Table parseListOrTable(std::string_view text, const std::string& name, Headings headings);

// Returns the notes on reading it, without the one that says that a plain list has no headings.
std::vector<std::string> noticesOfList(const Table& table);

}  // namespace greenline
