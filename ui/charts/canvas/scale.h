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
  // The values that one pixel covers.
  double resolution() const;
};

// The multiples of `step` in the range.
std::vector<double> ticksOf(Range values, double step);
// With as many decimals as `step` has, and 25k or 3M for large steps.
QString tickLabel(double value, double step);
int decimalsOfStep(double step);

}  // namespace greenline
