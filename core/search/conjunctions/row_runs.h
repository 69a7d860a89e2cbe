#pragma once

#include <algorithm>
#include <array>
#include <numeric>

#include "core/search/conjunctions/box_histogram.h"

namespace greenline {

// Rows are handled in runs short enough for their working arrays to stay in the fastest cache.
inline constexpr std::size_t kRunLength = 512;

template <typename Visit>
void forEachRun(const UndecidedRows& open, const Monitor& monitor, Visit visit) {
  std::array<std::uint32_t, kRunLength> counted;
  for (std::size_t first = 0; first < open.count; first += kRunLength) {
    monitor.throwIfCancelled();
    const std::size_t count = std::min(kRunLength, open.count - first);
    if (open.rows.empty()) std::iota(counted.begin(), counted.end(), static_cast<std::uint32_t>(first));
    visit(std::span<const std::uint32_t>(open.rows.empty() ? counted.data() : open.rows.data() + first, count));
  }
}

// An axis whose one cut the outer box has already applied has nothing more to say.
inline bool isSettled(const UndecidedRows& outer, const Box& box, std::size_t axis) {
  return box.strict[axis] <= outer.box.loose[axis];
}

// Adds each row's tally to the slot given for it.
void addToSlots(const Problem& problem, std::span<const std::uint32_t> rows, const std::int32_t* slots,
                double* tallies);

}  // namespace greenline
