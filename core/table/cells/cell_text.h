#pragma once

#include <optional>
#include <string_view>

#include "core/table/data_source.h"

namespace greenline {

// A number as people write it: " 1,310 ", "42%", "-$3.50", "1 234,5". Thousands marks must be in their right places.
std::optional<double> readNumber(std::string_view cell, DecimalMark mark);
// With either decimal mark.
bool isNumber(std::string_view cell);
// A quick test for the bare 1,234 and 1.234, which are numbers with either mark.
bool isPlainlyDoubtful(std::string_view cell);

// Blank, NA, #N/A and the like.
bool isUsualMissingCode(std::string_view cell);

// Starts as 2026-01-31, 31.01.2026 or 1/31/26 does, or is a time of day.
bool isDate(std::string_view cell);

}  // namespace greenline
