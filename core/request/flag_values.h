#pragma once

#include <cstdint>
#include <string>

#include "core/request/request.h"

namespace greenline {

// Each of these reads the text given for a flag, and throws UsageError, naming the flag, if it cannot.

double numberOfFlag(const std::string& flag, const std::string& text);
std::int64_t wholeNumberOfFlag(const std::string& flag, const std::string& text, Range allowed);
// Reads LOW:HIGH.
Range rangeOfFlag(const std::string& flag, const std::string& text);
// Reads COL=VALUE, where a column that holds = stands in double quotes.
Filter assignmentOfFlag(const std::string& flag, const std::string& text, const std::string& example);

}  // namespace greenline
