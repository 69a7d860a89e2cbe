#pragma once

#include <string>
#include <vector>

#include "app/cli/command.h"
#include "core/occupations/request.h"

// The commands for one occupation and for a list of requisitions share these flags.
namespace greenline {

inline constexpr const char* kDefaultOccupationTarget = "0.5 for women, else the group's share of the workforce";

// Appends the flags for the tables, the focus group, the similarity and the limits.
std::vector<Flag> withOccupationFlags(std::vector<Flag> flags);
// The request names no occupation yet.
OccupationWork occupationWorkFrom(const Arguments& arguments);
std::vector<std::string> filesOf(const OccupationWork& work);

}  // namespace greenline
