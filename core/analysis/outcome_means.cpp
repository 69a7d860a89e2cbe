#include "core/analysis/outcome_means.h"

#include <cmath>

#include "core/pool/pool_rule.h"

namespace greenline {

OutcomeMeans::OutcomeMeans(const Pool& pool) : pool_(pool) {
  if (pool.outcomes.empty()) return;
  sums_ = pool;
  sums_.masses.assign(pool.size(), 0);
  sums_.focusMasses.assign(pool.size(), 0);
  for (Block& block : sums_.blocks) {
    block.mass = {};
    for (std::uint32_t row = block.first; row < block.end; ++row) {
      if (std::isnan(pool.outcomes[row])) continue;
      sums_.masses[row] = pool.mass(row);
      sums_.focusMasses[row] = pool.mass(row) * pool.outcomes[row];
      block.mass += {sums_.masses[row], sums_.focusMasses[row]};
    }
  }
}

std::optional<double> OutcomeMeans::of(const Rule& rule) const {
  if (sums_.outcomes.empty()) return std::nullopt;
  const Totals sums = massIn(sums_, PoolRule(pool_, treeOf(rule)));
  return sums.all > 0 ? std::optional(sums.focus / sums.all) : std::nullopt;
}

}  // namespace greenline
