#pragma once

#include <array>
#include <cstddef>

#include "core/base/rank.h"

namespace greenline {

inline constexpr std::size_t kMaxAxes = 32;

// The search knows a rule by one whole number on each axis, where 0 means no condition. The rule's form gives the
// numbers their meaning: for a conjunction, each is the lowest rank that passes.
using Cuts = std::array<Rank, kMaxAxes>;

inline int conditionsOf(const Cuts& cuts) {
  int conditions = 0;
  for (const Rank cut : cuts) conditions += cut > 0 ? 1 : 0;
  return conditions;
}

}  // namespace greenline
