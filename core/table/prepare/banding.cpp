#include "core/table/prepare/banding.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "core/base/error.h"
#include "core/base/format.h"
#include "core/base/text.h"

namespace greenline {

std::vector<std::string> bandNames(std::span<const double> starts) {
  if (starts.empty() || std::ranges::adjacent_find(starts, std::greater_equal()) != starts.end() ||
      !std::ranges::all_of(starts, [](double start) { return std::isfinite(start); }))
    throw UsageError("Each band must start at a higher number than the one before.");
  std::vector<std::string> names{"under " + formatNumber(starts.front())};
  for (std::size_t at = 1; at < starts.size(); ++at)
    names.push_back(fmt::format("{} to under {}", formatNumber(starts[at - 1]), formatNumber(starts[at])));
  names.push_back(formatNumber(starts.back()) + " and over");
  return names;
}

double likelyBandStart(const ColumnSummary& column) {
  constexpr double kProtectedAge = 40;
  const Range range = column.range.value_or(Range{0, 0});
  const std::string name = folded(column.name);
  const bool isAge = name.starts_with("age") || name.ends_with("_age") || name.ends_with(" age");
  if (isAge && range.contains(kProtectedAge)) return kProtectedAge;
  return parseNumber(fmt::format("{:.2g}", range.low / 2 + range.high / 2)).value_or(range.low);
}

}  // namespace greenline
