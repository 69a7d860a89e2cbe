#pragma once

#include <string>
#include <vector>

#include "app/command.h"
#include "core/table/data_source.h"

namespace greenline {

// How to read a table: --missing, --sheet, --separator, --encoding, --decimal and --header-line.
std::vector<Flag> readingFlags();
// Those and --rank, for tables of applicants. A command that takes them declares --lower-is-better itself.
std::vector<Flag> tableFlags();
// `own` followed by those and --lower-is-better, for a command whose only use for a direction is --rank.
std::vector<Flag> withTableFlags(std::vector<Flag> own);

// A rank counts from the lowest score if --lower-is-better names that score. Throws UsageError.
DataSource dataSourceFrom(const Arguments& arguments, const std::string& path);

}  // namespace greenline
