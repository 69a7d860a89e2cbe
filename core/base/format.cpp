#include "core/base/format.h"

#include <fast_float/fast_float.h>
#include <fmt/format.h>

#include <cmath>
#include <cstddef>

#include "core/base/text.h"

namespace greenline {

std::string formatNumber(double value) {
  return value == 0 ? "0" : fmt::format("{}", value);
}

std::string formatCount(double count) {
  const double size = std::abs(count);
  std::string text = size > 0 && size < 1 ? fmt::format("{:.2g}", size) : fmt::format("{:.1f}", size);
  if (text.ends_with(".0")) text.resize(text.size() - 2);
  if (size >= 1) {
    for (auto at = static_cast<std::ptrdiff_t>(std::min(text.find('.'), text.size())) - 3; at > 0; at -= 3) {
      text.insert(at, ",");
    }
  }
  return count < 0 ? "-" + text : text;
}

std::string formatPercent(double fraction, int decimals) {
  return fmt::format("{:.{}f}%", 100 * fraction, decimals);
}

std::optional<double> parseNumber(std::string_view text) {
  text = trimmed(text);
  if (text.starts_with('+') && !text.starts_with("+-")) text.remove_prefix(1);
  double value = 0;
  const char* end = text.data() + text.size();
  const auto result = fast_float::from_chars(text.data(), end, value);
  if (result.ec != std::errc() || result.ptr != end || !std::isfinite(value)) return std::nullopt;
  return value;
}

}  // namespace greenline
