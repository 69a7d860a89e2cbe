#include "app/cli/command.h"

#include <fmt/format.h>

#include <cmath>

#include "core/base/error.h"
#include "core/base/format.h"

namespace greenline {

std::vector<std::string> Arguments::all(const std::string& flag) const {
  return has(flag) ? values_.at(flag) : std::vector<std::string>();
}

std::string Arguments::text(const std::string& flag, const std::string& fallback) const {
  return has(flag) ? values_.at(flag).back() : fallback;
}

std::optional<double> Arguments::number(const std::string& flag) const {
  if (!has(flag)) return std::nullopt;
  const auto value = parseNumber(text(flag));
  if (!value) throw UsageError(fmt::format("{} needs a number such as 0.5, not \"{}\".", flag, text(flag)));
  return value;
}

std::optional<std::int64_t> Arguments::integer(const std::string& flag, std::int64_t least, std::int64_t most) const {
  if (!has(flag)) return std::nullopt;
  const auto value = parseNumber(text(flag));
  if (!value || *value != std::floor(*value) || *value < static_cast<double>(least) ||
      *value > static_cast<double>(most)) {
    throw UsageError(fmt::format("{} needs a whole number from {} to {}, not \"{}\".", flag, least, most, text(flag)));
  }
  return static_cast<std::int64_t>(*value);
}

std::optional<Range> Arguments::range(const std::string& flag) const {
  if (!has(flag)) return std::nullopt;
  return parseRange(text(flag), flag);
}

Range parseRange(const std::string& text, const std::string& flag) {
  const std::size_t colon = text.find(':');
  const auto low = parseNumber(text.substr(0, colon));
  const auto high = colon == std::string::npos ? std::nullopt : parseNumber(text.substr(colon + 1));
  if (!low || !high || *low > *high) {
    throw UsageError(fmt::format("{} needs two numbers as LOW:HIGH, the lower first, not \"{}\".", flag, text));
  }
  return {*low, *high};
}

}  // namespace greenline
