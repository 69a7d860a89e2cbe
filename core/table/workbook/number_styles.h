#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace greenline {

// Says what a cell's format makes its number mean.
enum class NumberStyle { Plain, Percent, Date, Time };

NumberStyle builtInStyle(std::size_t formatId);
NumberStyle styleOfFormatCode(std::string_view code);

// Writes the number as a CSV export would, but to 15 digits: 0.42 shown as a percentage is "42%".
std::string styledNumber(double value, NumberStyle style, bool countsFrom1904);

}  // namespace greenline
