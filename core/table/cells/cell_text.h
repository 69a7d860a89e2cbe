#pragma once

#include <array>
#include <optional>
#include <string_view>

#include "core/table/data_source.h"

namespace greenline {

// Reads a number as people write it: " 1,310 ", "42%", "-$3.50", "1 234,5". Thousands marks must be well placed.
std::optional<double> readNumber(std::string_view cell, DecimalMark mark);
// Reads a number that comes from no file, so with a decimal point if it can and otherwise with a comma.
std::optional<double> readTypedNumber(std::string_view text);
// Says whether the cell is a number with either decimal mark.
bool isNumber(std::string_view cell);
// Tests quickly for the bare 1,234 and 1.234, which are numbers with either mark.
bool isPlainlyDoubtful(std::string_view cell);

inline constexpr auto kUsualMissingCodes =
    std::to_array<std::string_view>({"", "na", "n/a", ".", "#null!", "#n/a", "nan", "null", "<na>", "\\n"});
// Recognises those codes in any case.
bool isUsualMissingCode(std::string_view cell);

// Says whether the cell starts as 2026-01-31, 31.01.2026 or 1/31/26 does, or is a time of day.
bool isDate(std::string_view cell);

}  // namespace greenline
