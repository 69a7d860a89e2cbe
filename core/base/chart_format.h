#pragma once

#include <string>

namespace greenline {

// Returns "png", "svg" or "pdf", by the ending of a chart's path. Throws UsageError for any other ending.
std::string chartFormatOf(const std::string& path);

}  // namespace greenline
