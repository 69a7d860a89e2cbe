#include "core/goals/constraints.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <optional>

namespace greenline {
namespace {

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

// The mean reaches the floor when the selected rows' excess over it makes up for their shortfall.
std::optional<Constraint> outcomeFloorConstraint(const Pool& pool, const Limits& limits, std::size_t firstPart) {
  enum Part : std::size_t { Excess, Shortfall, Known, Parts };
  if (!limits.minOutcome) return std::nullopt;
  if (pool.outcomes.empty()) throw UsageError("A minimum outcome needs an outcome column. Name one.");
  const double floor = *limits.minOutcome;

  double total = 0;
  for (std::size_t row = 0; row < pool.size(); ++row) {
    if (!std::isnan(pool.outcomes[row])) total += pool.mass(row) * (std::abs(pool.outcomes[row]) + std::abs(floor));
  }
  const double scale = total > 0 ? 0x1p50 / total : 1;

  // Rounding favours the rule, so that a mean exactly on the floor reaches it.
  Constraint constraint{Parts, [&pool, floor, scale](std::size_t row, std::span<double> parts) {
                          const double outcome = pool.outcomes[row];
                          if (std::isnan(outcome) || pool.mass(row) == 0) return;
                          const double excess =
                              std::ceil(pool.mass(row) * (outcome - floor + 1e-15 * std::abs(floor)) * scale);
                          parts[excess > 0 ? Excess : Shortfall] = std::abs(excess);
                          parts[Known] = 1;
                        }};
  constraint.inequalities = {{{{firstPart + Excess, 1}, {firstPart + Shortfall, -1}}, 0},
                             {{{firstPart + Known, 1}}, 1}};
  return constraint;
}

}  // namespace

std::vector<Constraint> constraintsOf(const Pool& pool, const Limits& limits) {
  std::vector<Constraint> constraints;
  std::size_t firstPart = kBaseParts;
  // Each of these returns nothing unless the limits ask for it.
  for (const auto make : {impactRatioConstraint, outcomeFloorConstraint}) {
    std::optional<Constraint> constraint = make(pool, limits, firstPart);
    if (!constraint) continue;
    firstPart += constraint->parts;
    constraints.push_back(std::move(*constraint));
  }
  return constraints;
}

}  // namespace greenline
