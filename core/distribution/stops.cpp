#include "core/distribution/stops.h"

#include <algorithm>
#include <cmath>

namespace greenline {

double Stops::at(int index) const {
  const double multiple = firstMultiple + index;
  // Dividing one whole number by another rounds once, to the double that the decimal text reads as.
  double power = 1;
  for (int decimals = 0; decimals <= 15; ++decimals, power *= 10) {
    const double whole = std::round(step * power);
    if (std::abs(step * power - whole) < 1e-12 * whole) return multiple * whole / power;
  }
  return multiple * step;
}

int Stops::nearest(double value) const {
  return static_cast<int>(std::clamp(std::round(value / step) - firstMultiple, 0.0, count - 1.0));
}

Stops stopsCovering(Range range, double step, int most) {
  const double steps = (range.high - range.low) / step;
  if (steps > most) step *= roundStep(steps / most);
  const double first = std::floor(range.low / step + 1e-9);
  const double last = std::ceil(range.high / step - 1e-9);
  return {step, first, static_cast<int>(std::clamp(last - first, 0.0, most + 2.0)) + 1};
}

double roundStep(double least) {
  if (!(least > 0) || !std::isfinite(least)) return 1;
  const double power = std::pow(10.0, std::floor(std::log10(least)));
  for (const double factor : {1.0, 2.0, 5.0}) {
    if (factor * power >= least * (1 - 1e-9)) return factor * power;
  }
  return 10 * power;
}

}  // namespace greenline
