#pragma once

#include <QString>
#include <vector>

#include "core/base/range.h"
#include "core/distribution/stops.h"

namespace greenline {

// Maps values to pixels and back. `start` is the pixel of the lowest value: the bottom one, on a vertical axis.
struct Scale {
  Range values{0, 1};
  double start = 0;
  double end = 1;

  double pixelOf(double value) const;
  // Values beyond either end give that end's pixel.
  double pixelWithin(double value) const;
  // Pixels beyond either end give that end's value.
  double valueAt(double pixel) const;
  // Returns the span of values that one pixel covers.
  double resolution() const;
};

// Returns the multiples of `step` that lie in the range.
std::vector<double> ticksOf(Range values, double step);
// Writes the value with as many decimals as `step` has, or as 25k or 3M when the step is large.
QString tickLabel(double value, double step);
int decimalsOfStep(double step);

}  // namespace greenline
