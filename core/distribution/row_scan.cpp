#include "core/distribution/row_scan.h"

#include <cmath>

namespace greenline {

std::vector<std::uint16_t> cutoffsPassed(const Score& score, const CutoffAxis& cutoffs) {
  std::vector<std::uint16_t> passed(score.levels.size() + 1, 0);
  // The levels run from the score's worst, which is the cutoff's best if the two point different ways.
  const bool sameWay = directionOf(cutoffs.comparison) == score.direction;
  std::vector<Condition> conditions;
  conditions.reserve(cutoffs.stops.count);
  for (int count = 0; count < cutoffs.stops.count; ++count)
    conditions.push_back({{}, cutoffs.comparison, cutoffs.stops.at(std::abs(cutoffs.loosest() - count))});
  std::size_t count = 0;
  for (std::size_t step = 0; step < score.levels.size(); ++step) {
    const std::size_t level = sameWay ? step : score.levels.size() - 1 - step;
    while (count < conditions.size() && conditions[count].passes(score.levels[level])) ++count;
    passed[level + 1] = static_cast<std::uint16_t>(count);
  }
  return passed;
}

}  // namespace greenline
