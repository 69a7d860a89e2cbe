#pragma once

#include <array>
#include <cstddef>

#include "core/thresholds/pool.h"

namespace greenline {

// A rule as the search sees it: on each axis, the lowest rank that passes. 0 is no condition.
using Cuts = std::array<Rank, kMaxScores>;

inline int conditionsOf(const Cuts& cuts) {
  int conditions = 0;
  for (const Rank cut : cuts) conditions += cut > 0 ? 1 : 0;
  return conditions;
}

// Every rule whose cuts lie between two corners.
struct Box {
  Cuts loose{};
  Cuts strict{};

  // How many rules there are in it.
  double cells(std::size_t axes) const {
    double product = 1;
    for (std::size_t axis = 0; axis < axes; ++axis) product *= strict[axis] - loose[axis] + 1;
    return product;
  }
};

}  // namespace greenline
