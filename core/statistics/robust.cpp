#include "core/statistics/robust.h"

#include <algorithm>
#include <cmath>

#include "core/statistics/distributions.h"
#include "core/statistics/fragility.h"

namespace greenline {

double marginForOneRule(Range band, double standardError, double rate) {
  if (!std::isfinite(band.high - band.low)) return std::max(0.0, normalQuantile(rate)) * standardError;
  const double halfWidth = (band.high - band.low) / 2;
  const auto fallsShort = [&](double margin) { return chanceWithin(band, band.low + margin, standardError) < rate; };
  // Not even the middle will do. This margin is over half the band, so no rule qualifies.
  if (fallsShort(halfWidth)) return -normalQuantile((1 - rate) / 2) * standardError;
  return fallsShort(0) ? bisect(0, halfWidth, fallsShort) : 0;
}

}  // namespace greenline
