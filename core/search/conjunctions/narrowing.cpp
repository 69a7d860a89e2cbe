#include "core/search/conjunctions/narrowing.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numeric>

#include "core/search/conjunctions/matrix_game.h"

namespace greenline {

BoxNarrower::BoxNarrower(const Problem& problem, const BoxHistogram& histogram)
    : problem_(problem),
      histogram_(histogram),
      bound_(histogram, problem.parts),
      factors_(problem.parts),
      tally_(problem.parts) {}

// Returns false if the inequality alone rules the box out.
bool BoxNarrower::activate(const Inequality& inequality, std::size_t position) {
  const TallyRange range = histogram_.range();
  if (!inequality.mayHold(range)) return false;
  if (inequality.alwaysHolds(range)) return true;
  double spread = 0;
  for (const auto& [part, factor] : inequality.terms)
    spread += std::abs(factor) * (range.most[part] - range.least[part]);
  active_.push_back({&inequality, position, 1 / spread});
  return true;
}

double BoxNarrower::tryMix(BinSets& bins) {
  std::ranges::fill(factors_, 0);
  double least = 0;
  for (std::size_t i = 0; i < active_.size(); ++i) {
    const double weight = mix_[i] * active_[i].scale;
    if (weight == 0) continue;
    least += weight * active_[i].inequality->least;
    for (const auto& [part, factor] : active_[i].inequality->terms) {
      // Inequalities can cancel each other in a mix, so the allowance for rounding is made before they do.
      constexpr double kRounding = 1e-12;
      factors_[part] += weight * factor;
      least -= kRounding * weight * std::abs(factor) * histogram_.most[part];
    }
  }
  const double surplus = bound_.surplus(factors_, least, bins);
  if (surplus < 0) return surplus;

  bound_.bestTally(factors_, tally_);
  for (const ActiveInequality& active : active_) {
    double slack = -active.inequality->least;
    for (const auto& [part, factor] : active.inequality->terms) slack += factor * tally_[part];
    slacks_.push_back(slack * active.scale);
  }
  return surplus;
}

// In Kelley's method of cutting planes, each mix tried yields a tally, and the next mix is the one that those tallies
// do worst on.
std::optional<Narrowed> BoxNarrower::narrow(const Grades& aim, const Multipliers& start) {
  constexpr int kMostMixes = 10;
  constexpr double kCloseEnough = 0.7;

  const std::vector<Inequality> aimed = problem_.inequalitiesOf(aim);
  active_.clear();
  slacks_.clear();
  for (std::size_t i = 0; i < aimed.size() + problem_.constraints.size(); ++i) {
    if (!activate(i < aimed.size() ? aimed[i] : problem_.constraints[i - aimed.size()], i)) return std::nullopt;
  }
  Narrowed narrowed{bound_.everyBin(), {}, start};
  if (active_.empty()) return narrowed;

  mix_.clear();
  for (const ActiveInequality& active : active_)
    mix_.push_back(active.position < start.size() ? start[active.position] / active.scale : 0);
  const double sum = std::accumulate(mix_.begin(), mix_.end(), 0.0);
  for (double& weight : mix_) weight = sum > 0 ? weight / sum : 1 / static_cast<double>(mix_.size());

  double leastSurplus = std::numeric_limits<double>::infinity();
  for (int round = 0; round < kMostMixes; ++round) {
    const double surplus = tryMix(narrowed.bins);
    if (surplus < 0) return std::nullopt;
    if (surplus < leastSurplus) {
      leastSurplus = surplus;
      narrowed.multipliers = {};
      for (std::size_t i = 0; i < active_.size() && active_[i].position < start.size(); ++i) {
        narrowed.multipliers[active_[i].position] = mix_[i] * active_[i].scale;
      }
      for (std::size_t index = 0; index < histogram_.axes.size(); ++index)
        narrowed.promising[index] = bound_.bestBin(index);
    }
    if (leastWorstMix(slacks_, mix_) >= kCloseEnough * leastSurplus) break;
  }
  return narrowed;
}

}  // namespace greenline
