#include "core/distribution/focus_label.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "core/request/names.h"

namespace greenline {

std::string focusLabel(const PoolSpec& pool) {
  const auto needsColumn = [&](const std::string& value) { return groupLabel(pool.group, value) != value; };
  if (!pool.probability.empty() || std::ranges::none_of(pool.focus, needsColumn)) return focusName(pool);
  return fmt::format("{}: {}", pool.group, fmt::join(pool.focus, " or "));
}

}  // namespace greenline
