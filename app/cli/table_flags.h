#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "app/cli/command.h"
#include "core/table/data_source.h"

namespace greenline {

// Takes a name from the front of `text`, up to `end`. A name that holds = or / stands in double quotes.
std::string takeName(std::string_view& text, std::string_view end);

// Lists the flags that say how to read a table: --missing, --sheet, --separator, --encoding, --decimal and
// --header-line.
std::vector<Flag> readingFlags();
// Lists the reading flags, --rank and --define, for tables of applicants. The command declares --lower-is-better
// itself.
std::vector<Flag> tableFlags();
// Appends tableFlags() and --lower-is-better to `own`, for a command that needs a direction only for --rank.
std::vector<Flag> withTableFlags(std::vector<Flag> own);

// Returns the options that hold for every file of a command.
ReadOptions sharedOptionsFrom(const Arguments& arguments);
// A rank counts from the lowest score if --lower-is-better says so. Throws UsageError.
DataSource dataSourceFrom(const Arguments& arguments, const std::string& path);
// Returns a notice for each rank that counts from the lowest score though no flag says so, because another rule would
// turn that rank around.
std::vector<std::string> rankDirectionNotices(const Arguments& arguments, const DataSource& source);

}  // namespace greenline
