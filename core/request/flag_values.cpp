#include "core/request/flag_values.h"

#include <fmt/format.h>

#include <cmath>

#include "core/base/error.h"
#include "core/base/format.h"
#include "core/base/text.h"
#include "core/rule/text/words.h"

namespace greenline {
namespace {

std::string unquoted(std::string_view text) {
  text = trimmed(text);
  std::string_view after = text;
  if (const std::optional<std::string> inside = takeQuoted(after, '"'); inside && after.empty()) return *inside;
  const bool quoted = text.size() >= 2 && text.front() == '"' && text.back() == '"';
  return std::string(quoted ? text.substr(1, text.size() - 2) : text);
}

}  // namespace

double numberOfFlag(const std::string& flag, const std::string& text) {
  const auto value = parseNumber(text);
  if (!value) throw UsageError(fmt::format("{} needs a number such as 0.5, not \"{}\".", flag, text));
  return *value;
}

std::int64_t wholeNumberOfFlag(const std::string& flag, const std::string& text, Range allowed) {
  const auto value = parseNumber(text);
  if (!value || *value != std::floor(*value) || !allowed.contains(*value)) {
    throw UsageError(fmt::format("{} needs a whole number from {:.0f} to {:.0f}, not \"{}\".", flag, allowed.low,
                                 allowed.high, text));
  }
  return static_cast<std::int64_t>(*value);
}

Range rangeOfFlag(const std::string& flag, const std::string& text) {
  const std::size_t colon = text.find(':');
  const auto low = parseNumber(text.substr(0, colon));
  const auto high = colon == std::string::npos ? std::nullopt : parseNumber(text.substr(colon + 1));
  if (!low || !high || *low > *high) {
    throw UsageError(fmt::format("{} needs two numbers as LOW:HIGH, the lower first, not \"{}\".", flag, text));
  }
  return {*low, *high};
}

Filter assignmentOfFlag(const std::string& flag, const std::string& text, const std::string& example) {
  const std::string_view whole = trimmed(text);
  std::string_view afterName = whole;
  takeQuoted(afterName, '"');
  const std::size_t equals = whole.find('=', whole.size() - afterName.size());
  if (equals == 0 || equals == std::string_view::npos || std::string_view("!<>").find(whole[equals - 1]) < 3) {
    throw UsageError(fmt::format("{} needs a column, = and a value, such as '{}', not \"{}\".", flag, example, text));
  }
  return {unquoted(whole.substr(0, equals)), unquoted(whole.substr(equals + 1))};
}

}  // namespace greenline
