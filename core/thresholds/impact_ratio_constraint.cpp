#include <fmt/format.h>

#include <algorithm>

#include "core/thresholds/constraint.h"

namespace greenline {

// Each group's rate is at least the ratio times the rate of every group that is not small, and so times the highest.
std::optional<Constraint> impactRatioConstraint(const Pool& pool, const Limits& limits, std::size_t firstPart) {
  constexpr std::size_t kMostGroups = 64;
  if (!limits.minImpactRatio) return std::nullopt;
  const double ratio = *limits.minImpactRatio;
  if (!Range{0, 1}.contains(ratio)) throw UsageError("The minimum impact ratio must lie between 0 and 1, such as 0.8.");

  const auto isLarge = [&](const Group& group) {
    return gradeOf(group.applicants / pool.totalWeight()) >= gradeOf(kSmallGroupShare);
  };
  const bool anyLarge = std::ranges::any_of(pool.groups, isLarge);
  std::vector<const Group*> served;
  std::vector<std::optional<std::size_t>> partOfGroup;
  for (const Group& group : pool.groups) {
    const bool counts = group.applicants > 0 && (!anyLarge || !limits.exemptSmallGroups || isLarge(group));
    partOfGroup.push_back(counts ? std::optional(served.size()) : std::nullopt);
    if (counts) served.push_back(&group);
  }
  if (served.size() < 2 || served.size() > kMostGroups) {
    throw DataError(
        fmt::format("A minimum impact ratio needs 2 to {} groups to compare, and there are {}. Choose another group "
                    "column, or change whether small groups are exempt.",
                    kMostGroups, served.size()));
  }

  Constraint constraint{served.size(),
                        [&pool, partOfGroup](std::size_t row, std::span<double> parts) {
                          if (const auto part = partOfGroup[pool.groupOfRow[row]]) parts[*part] = pool.mass(row);
                        },
                        true};
  for (std::size_t group = 0; group < served.size(); ++group) {
    for (std::size_t other = 0; other < served.size(); ++other) {
      if (other == group || (anyLarge && !isLarge(*served[other]))) continue;
      constraint.inequalities.push_back({{{firstPart + group, 1 / served[group]->applicants},
                                          {firstPart + other, -ratio / served[other]->applicants}}});
    }
  }
  return constraint;
}

}  // namespace greenline
