#include "core/forms/cutoffs/searched_axis.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>

#include "core/base/format.h"

namespace greenline {
namespace {

// Gives the multiples of a decimal step, each as the double that its decimal text reads as: 3 * 0.05 is 0.15.
class Multiples {
 public:
  explicit Multiples(double step) : numerator_(step) {
    while (std::nearbyint(step * denominator_) / denominator_ != step && denominator_ < 1e22) denominator_ *= 10;
    numerator_ = std::nearbyint(step * denominator_);
  }

  // Returns nothing where the step is finer than doubles are.
  std::optional<double> atOrBelow(double value) const {
    const double near = std::nearbyint(value * denominator_ / numerator_);
    if (!(std::abs(near) < 0x1p52)) return std::nullopt;
    return at(near) <= value ? at(near) : at(near - 1);
  }

 private:
  double at(double index) const { return index * numerator_ / denominator_; }

  double numerator_;
  double denominator_ = 1;
};

// Returns the number in (above, atMost] with the fewest digits, and the highest of those.
double shortestIn(double above, double atMost) {
  if (above < 0 && atMost >= 0) return 0;
  const double size = std::isinf(above) ? std::abs(atMost) : std::max(std::abs(above), std::abs(atMost));
  const int coarsest = static_cast<int>(std::clamp(std::floor(std::log10(size)), -23.0, 22.0));
  for (int exponent = coarsest; exponent >= -22; --exponent) {
    const double power = std::pow(10.0, std::abs(exponent));
    const auto multiple = Multiples(exponent < 0 ? 1 / power : power).atOrBelow(atMost);
    if (!multiple) break;
    if (*multiple > above) return *multiple;
  }
  return atMost;
}

}  // namespace

SearchedAxis::SearchedAxis(const Pool& pool, std::size_t score, const CutoffLimit& limit)
    : pool_(&pool), score_(score), limit_(limit) {
  if (!isLimited()) return;
  const Score& scored = pool.scores[score];
  if (limit.step && !(*limit.step > 0))
    throw UsageError(fmt::format("The step for \"{}\" must be above 0.", scored.name));
  if (limit.range) {
    const double highest = limit.step ? Multiples(*limit.step).atOrBelow(limit.range->high).value_or(limit.range->high)
                                      : limit.range->high;
    if (highest < limit.range->low) {
      throw UsageError(fmt::format("No cutoff for \"{}\" lies from {} to {}{}. Widen the range.", scored.name,
                                   formatNumber(limit.range->low), formatNumber(limit.range->high),
                                   limit.step ? " on a step of " + formatNumber(*limit.step) : ""));
    }
  }
  std::vector<Rank> cutOfRank(scored.levels.size() + 1);
  for (Rank rank = 1; rank < std::ssize(cutOfRank); ++rank) {
    if (between(rank - 1, rank)) poolRanks_.push_back(rank);
    cutOfRank[rank] = static_cast<Rank>(poolRanks_.size());
  }
  ranks_.reserve(pool.size());
  for (const Rank rank : scored.ranks) ranks_.push_back(cutOfRank[rank]);
}

Rank SearchedAxis::cuts() const {
  return static_cast<Rank>(isLimited() ? poolRanks_.size() : pool_->scores[score_].levels.size());
}

// Works on values turned so that higher is better.
std::optional<double> SearchedAxis::between(Rank failing, Rank passing) const {
  constexpr double kInfinity = std::numeric_limits<double>::infinity();
  const Score& score = pool_->scores[score_];
  const double sign = score.direction == Direction::HigherIsBetter ? 1 : -1;
  double above = failing == 0 ? -kInfinity : sign * score.levels[failing - 1];
  double atMost = sign * score.levels[passing - 1];
  if (limit_.range) {
    const std::array ends = {sign * limit_.range->low, sign * limit_.range->high};
    above = std::max(above, std::nextafter(std::ranges::min(ends), -kInfinity));
    atMost = std::min(atMost, std::ranges::max(ends));
  }
  if (atMost <= above) return std::nullopt;
  const double cutoff =
      limit_.step ? Multiples(*limit_.step).atOrBelow(atMost).value_or(atMost) : shortestIn(above, atMost);
  if (cutoff <= above) return std::nullopt;
  return cutoff == 0 ? 0 : sign * cutoff;
}

}  // namespace greenline
