#include "core/distribution/row_scan.h"

namespace greenline {

std::vector<std::uint16_t> cutoffsPassed(const Score& score, const CutoffAxis& cutoffs) {
  std::vector<std::uint16_t> passed(score.levels.size() + 1, 0);
  auto level = score.levels.begin();
  for (int count = 0; count <= cutoffs.stops.count; ++count) {
    auto next = score.levels.end();
    if (count < cutoffs.stops.count) {
      const int stop = cutoffs.loosest() == 0 ? count : cutoffs.loosest() - count;
      const Condition condition{{}, cutoffs.comparison, cutoffs.stops.at(stop)};
      next = std::partition_point(level, next, [&](double value) { return !condition.passes(value); });
    }
    std::fill_n(passed.begin() + 1 + (level - score.levels.begin()), next - level, count);
    level = next;
  }
  return passed;
}

}  // namespace greenline
