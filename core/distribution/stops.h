#pragma once

#include "core/base/range.h"

namespace greenline {

// Stops are consecutive multiples of a step: the edges of bins, or the places where a slider stops.
struct Stops {
  double step = 1;
  double firstMultiple = 0;
  int count = 1;

  // Returns the stop as a person would write it: 0.3, never 0.30000000000000004.
  double at(int index) const;
  int nearest(double value) const;
  Range range() const { return {at(0), at(count - 1)}; }
  bool operator==(const Stops&) const = default;
};

// Returns the fewest multiples of `step` that span the range, thinned to about `most` by taking a multiple of the step.
Stops stopsCovering(Range range, double step, int most);

// Returns the least of 1, 2 or 5 times a power of ten that is at least `least`.
double roundStep(double least);

}  // namespace greenline
