#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

#include "core/distribution/score_axis.h"

namespace greenline {

// Counts, for each rank of the score, how many of the cutoffs a row of that rank passes. A missing value passes none.
std::vector<std::uint16_t> cutoffsPassed(const Score& score, const CutoffAxis& cutoffs);

// Calls visit(row) for every row of the pool. Throws Cancelled.
template <typename Visit>
void scanRows(const Pool& pool, const Monitor& monitor, Visit visit) {
  constexpr std::size_t kBetweenChecks = 1 << 16;
  for (std::size_t first = 0; first < pool.size(); first += kBetweenChecks) {
    monitor.throwIfCancelled();
    const std::size_t end = std::min(first + kBetweenChecks, pool.size());
    for (std::size_t row = first; row < end; ++row) visit(row);
  }
}

}  // namespace greenline
