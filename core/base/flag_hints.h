#pragma once

#include <string>
#include <string_view>

// A message names flags only inside a bracket of their own, such as (--decimal comma), and reads well without it.
namespace greenline {

// Returns the message without those brackets, for a reader who has no command line.
std::string withoutFlagHints(std::string_view message);

// Both are quoted so that they can be pasted into a shell.
std::string recodeFlag(std::string_view column, std::string_view from, std::string_view to);
std::string missingFlag(std::string_view code);

}  // namespace greenline
