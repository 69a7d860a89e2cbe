#pragma once

#include <span>
#include <string_view>

#include "core/base/hashes.h"
#include "core/base/monitor.h"
#include "core/table/table.h"

namespace greenline {

// A stacked table says in this column which file each row comes from.
inline constexpr std::string_view kFileColumn = "file";

// Puts the tables' rows one below another, matching their columns by name. Throws DataError for a table that is there
// twice, or that shares no column with the first.
Table stackTables(std::span<const Table> tables, const Monitor& monitor = {});

// Gives the hash of each file that the table was read from.
Hashes hashesOfFiles(const Table& table);

}  // namespace greenline
