#pragma once

#include <string>
#include <vector>

#include "app/cli/command.h"
#include "core/rule/rule.h"
#include "core/table/data_source.h"

namespace greenline {

// How to read a table: --missing, --sheet, --separator, --encoding, --decimal and --header-line.
std::vector<Flag> readingFlags();
// Those and --rank, for tables of applicants. A command that takes them declares --lower-is-better itself.
std::vector<Flag> tableFlags();
// `own` followed by those and --lower-is-better, for a command whose only use for a direction is --rank.
std::vector<Flag> withTableFlags(std::vector<Flag> own);

// A rank counts from the lowest score if --lower-is-better says so, or `rule` uses that score with < or <=.
// Throws UsageError.
DataSource dataSourceFrom(const Arguments& arguments, const std::string& path, const Rule& rule = {});
// One for each rank that counts from the lowest though no flag says so: another rule would turn it around.
std::vector<std::string> rankDirectionNotices(const Arguments& arguments, const DataSource& source);

}  // namespace greenline
