#pragma once

#include <span>
#include <string>
#include <vector>

namespace greenline {

// Lists the values of a column that read as unknown.
std::vector<std::string> unknownAmong(std::span<const std::string> groups);

// Points those out, and the values that name several groups at once. NA and its kin are left to readCategories.
std::vector<std::string> noticesOnGroups(const std::string& columnName, std::span<const std::string> groups);

}  // namespace greenline
