#include "core/table/stored_numbers.h"

#include <fmt/format.h>

#include <cmath>

#include "core/base/format.h"

namespace greenline {
namespace {

// Returns the distance from a positive number to the next that fits in as many bytes.
double storageStep(double size, FloatLayout layout, int storedBytes) {
  const int wholeBits = std::ilogb(size) + 1;
  if (layout == FloatLayout::Ieee) return std::ldexp(1, wholeBits - (8 * storedBytes - 11));
  // IBM's exponent takes one byte and counts in powers of 16.
  return std::ldexp(1, 4 * static_cast<int>(std::ceil(wholeBits / 4.0)) - 8 * (storedBytes - 1));
}

}  // namespace

std::string fifteenDigitText(double value) {
  std::string text = formatNumber(value);
  if (text.size() <= 15) return text;
  return formatNumber(parseNumber(fmt::format("{:.15g}", value)).value_or(value));
}

std::string truncatedNumberText(double value, FloatLayout layout, std::size_t storedBytes) {
  // No higher power of ten is exact in a double.
  constexpr int kMostDecimals = 22;
  if (storedBytes >= sizeof(double) || !std::isnormal(value)) return formatNumber(value);
  const double size = std::abs(value);
  const double next = size + storageStep(size, layout, static_cast<int>(storedBytes));
  double scale = 1;
  for (int decimals = 0; decimals <= kMostDecimals; ++decimals, scale *= 10) {
    const double decimal = std::ceil(size * scale) / scale;
    if (size <= decimal && decimal < next) return formatNumber(std::copysign(decimal, value));
  }
  return formatNumber(value);
}

}  // namespace greenline
