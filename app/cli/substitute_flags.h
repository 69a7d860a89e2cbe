#pragma once

#include <string>
#include <vector>

#include "app/cli/command.h"
#include "core/table/data_source.h"

// The commands for occupations and for queries share these flags.
namespace greenline {

// Appends the flags for the goal, the output and the reading of tables.
std::vector<Flag> withSubstituteFlags(std::vector<Flag> flags, const std::string& defaultTarget);

// The flags on how to read a table apply to every file that is given, and to no built-in table.
DataSource tableFrom(const Arguments& arguments, const std::string& flag);
// Returns the flag that matches the columns of the table that `tableFlag` names.
Flag columnFlag(const std::string& tableFlag, const std::string& example);
// Returns the title or the query. Throws UsageError if it is blank.
std::string subjectFrom(const Arguments& arguments, const std::string& name);

}  // namespace greenline
