#include "core/rule/evaluator/rounding.h"

#include <cmath>
#include <limits>
#include <numeric>

namespace greenline {
namespace {

constexpr double kScale = 1e9;
// From here up, neighbouring doubles are more than a last decimal apart.
constexpr double kAlreadyRound = 0x1p23;

// Returns the lowest value whose rounding reaches the cutoff.
double lowestReaching(double cutoff) {
  if (std::abs(cutoff) > kAlreadyRound) return cutoff;
  double failing = cutoff - 4 / kScale;
  double passing = cutoff + 4 / kScale;
  for (double middle = cutoff; middle > failing && middle < passing; middle = std::midpoint(failing, passing))
    (roundedResult(middle) >= cutoff ? passing : failing) = middle;
  return passing;
}

}  // namespace

double roundedResult(double value) {
  if (!(std::abs(value) < kAlreadyRound)) return value;
  const double scaled = value * kScale;
  const double whole = std::nearbyint(scaled);
  // The product was itself rounded, which matters when it landed on a half.
  const double lost = std::fma(value, kScale, -scaled);
  const bool passedHalf = std::abs(scaled - whole) == 0.5 && lost * (scaled - whole) > 0;
  return (passedHalf ? whole + 2 * (scaled - whole) : whole) / kScale + 0.0;
}

double unroundedCutoff(const RuleNode& cutoff) {
  if (cutoff.parts.front().isColumn()) return cutoff.number;
  const bool belongsAbove = cutoff.comparison == Comparison::AtLeast || cutoff.comparison == Comparison::Below;
  return belongsAbove ? lowestReaching(cutoff.number) : -lowestReaching(-cutoff.number);
}

Range passingValues(const RuleNode& cutoff) {
  const Direction direction = directionOf(cutoff.comparison);
  const double best = std::numeric_limits<double>::infinity() * (direction == Direction::HigherIsBetter ? 1 : -1);
  double worst = unroundedCutoff(cutoff);
  if (cutoff.comparison != inclusiveComparison(direction)) worst = std::nextafter(worst, best);
  return best > 0 ? Range{worst, best} : Range{best, worst};
}

}  // namespace greenline
