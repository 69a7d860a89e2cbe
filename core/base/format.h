#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace greenline {

// The shortest text that reads back as exactly `value`: 47.84, 1200.
std::string formatNumber(double value);
// People or sums of weights: 12,802 or 2,501.5.
std::string formatCount(double count);
// 0.2814 as 28.1%.
std::string formatPercent(double fraction, int decimals = 1);

// A finite number in plain notation, as in flags and rules, whatever the locale.
std::optional<double> parseNumber(std::string_view text);

}  // namespace greenline
