#pragma once

#include <string>

namespace greenline {

// "png", "svg" or "pdf", by the ending of a chart's path. Throws UsageError for any other.
std::string chartFormatOf(const std::string& path);

}  // namespace greenline
