#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace greenline {

// Returns the shortest text that reads back as exactly `value`: 47.84, 1200.
std::string formatNumber(double value);
// Formats a number of people or a sum of weights, as in 12,802 or 2,501.5.
std::string formatCount(double count);
// Formats 0.2814 as 28.1%.
std::string formatPercent(double fraction, int decimals = 1);

// Reads a finite number in plain notation, as in flags and rules, whatever the locale.
std::optional<double> parseNumber(std::string_view text);

}  // namespace greenline
