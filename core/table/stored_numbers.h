#pragma once

#include <cstddef>
#include <string>

// Some formats store a number a little off the decimal that was meant, which would put it on the wrong side of a
// cutoff.
namespace greenline {

// Keeps the 15 significant digits that a spreadsheet shows: 3.2999999999999994 is 3.3.
std::string fifteenDigitText(double value);

enum class FloatLayout { Ieee, Ibm };

// SAS saves space by dropping a number's last bytes. This gives the shortest decimal that is stored as `value`.
std::string truncatedNumberText(double value, FloatLayout layout, std::size_t storedBytes);

}  // namespace greenline
