#include "core/forms/cutoffs/readable_rule.h"

#include <algorithm>

#include "core/pool/region.h"

namespace greenline {

Rule readableRule(const Pool& pool, std::span<const SearchedAxis> axes, const Cuts& cuts) {
  std::vector<const SearchedAxis*> used;
  Region region;
  for (std::size_t axis = 0; axis < axes.size(); ++axis) {
    if (cuts[axis] == 0) continue;
    const std::size_t score = axes[axis].score();
    used.push_back(&axes[axis]);
    region.push_back({score, axes[axis].poolRank(cuts[axis]), static_cast<Rank>(pool.scores[score].levels.size())});
  }

  // Each condition is freed in turn while the others hold. A cutoff that moves can leave an earlier condition with
  // nothing to do, or with more room, so this repeats until none moves.
  constexpr int kMostRounds = 8;
  Rule rule;
  bool moved = true;
  for (int round = 0; moved && round < kMostRounds; ++round) {
    moved = false;
    rule = {};
    for (std::size_t i = 0; i < region.size(); ++i) {
      const RankSpan span = region[i];
      region[i].first = 0;
      const std::optional<Rank> failing = nearestRank(pool, region, {span.score, 0, span.first - 1}, End::Last);
      if (span.first == 0 || (!failing && !used[i]->isRequired())) {
        moved = moved || span.first != 0;
        continue;
      }
      const Rank passing = nearestRank(pool, region, span, End::First).value();
      const Score& score = pool.scores[span.score];
      const Condition condition{score.name, inclusiveComparison(score.direction),
                                used[i]->between(failing.value_or(0), passing).value()};
      rule.conditions.push_back(condition);
      region[i] = spanOf(pool, condition);
      moved = moved || region[i].first != span.first;
    }
  }
  return rule;
}

Rule withNumbersOf(const Rule& own, Rule found, const Pool& pool, std::span<const SearchedAxis> axes) {
  const auto isSearched = [&](const Condition& condition) {
    const std::size_t score = pool.scoreIndex(condition.score);
    return condition.direction() == pool.scores[score].direction &&
           std::ranges::count(axes, score, &SearchedAxis::score) > 0;
  };
  const bool usable = own.isPlain() && own.conditions.size() == found.conditions.size() &&
                      std::ranges::all_of(own.conditions, isSearched) &&
                      std::ranges::none_of(axes, &SearchedAxis::isLimited);
  if (usable) return own;
  return found;
}

}  // namespace greenline
