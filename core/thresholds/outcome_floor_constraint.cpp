#include <cmath>

#include "core/thresholds/constraint.h"

namespace greenline {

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

}  // namespace greenline
