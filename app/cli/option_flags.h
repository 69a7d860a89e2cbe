#pragma once

#include "app/cli/command.h"
#include "core/request/option.h"

namespace greenline {

Flag flagOf(const Option& option);

// Sets the option if its flag is given. Throws UsageError for a bad value, and for a flag that lacks or contradicts
// another.
void readFlag(const Arguments& arguments, const Option& option, Request& request);

// Both throw UsageError if the flags are not given as required.
void refuseTogether(const Arguments& arguments, const std::string& first, const std::string& second);
void requireWith(const Arguments& arguments, const std::string& flag, const std::string& needed);

}  // namespace greenline
