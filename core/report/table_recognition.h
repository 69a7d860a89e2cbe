#pragma once

#include <string>

namespace greenline {

// A folder holds no list of what Greenline wrote there, so a table is known by its name together with its first lines.

bool isNamedLikeReportTable(const std::string& path);
bool isReportTable(const std::string& path);

}  // namespace greenline
