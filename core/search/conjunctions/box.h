#pragma once

#include <cstddef>

#include "core/search/cuts.h"

namespace greenline {

// A box holds every rule whose cuts lie between two corners.
struct Box {
  Cuts loose{};
  Cuts strict{};

  bool contains(const Box& inner, std::size_t axes) const {
    for (std::size_t axis = 0; axis < axes; ++axis) {
      if (inner.loose[axis] < loose[axis] || inner.strict[axis] > strict[axis]) return false;
    }
    return true;
  }
  // Counts the rules in the box.
  double cells(std::size_t axes) const {
    double product = 1;
    for (std::size_t axis = 0; axis < axes; ++axis) product *= strict[axis] - loose[axis] + 1;
    return product;
  }
};

}  // namespace greenline
