#include "ui/charts/frontier/frontier_ranges.h"

#include <algorithm>
#include <cmath>

#include "ui/charts/frontier/frontier_plot.h"

namespace greenline {
namespace {

// The band is taken in if the gap up to it is at most this many times the points' own span.
constexpr double kWidestGapToBand = 1;

void include(Range& range, double value) {
  range = {std::min(range.low, value), std::max(range.high, value)};
}

Range padded(Range range, double leastSpan) {
  const double span = std::max(range.high - range.low, leastSpan);
  return {range.high - 1.07 * span, range.high + 0.05 * span};
}

std::optional<Range> extentOf(const FrontierData& data, double FrontierPoint::*coordinate) {
  std::optional<Range> range;
  for (const FrontierPoint* point : pointsOf(data)) {
    if (!range) range = Range{point->*coordinate, point->*coordinate};
    include(*range, point->*coordinate);
  }
  return range;
}

Range outcomeRange(const FrontierData& data) {
  const Range range = extentOf(data, &FrontierPoint::x).value_or(Range{0, 1});
  const double margin = std::max({0.06 * (range.high - range.low), 0.002 * std::abs(range.high), 1e-4});
  return {range.low - margin, range.high + margin};
}

Range fittedHeights(const FrontierData& data) {
  Range range = extentOf(data, &FrontierPoint::diversity).value_or(data.band);
  for (const FrontierPoint* point : pointsOf(data)) {
    if (point->error) range = {std::min(range.low, point->error->low), std::max(range.high, point->error->high)};
  }
  const double span = range.high - range.low;
  const double edge = std::clamp(range.low, data.band.low, data.band.high);
  const double gap = std::max(edge - range.high, range.low - edge);
  // Points of one height have no shape to lose.
  if (span == 0 || gap <= kWidestGapToBand * span) include(range, edge);
  const double shown = std::max(range.high - range.low, data.height == FrontierHeight::Percent ? 0.1 : 0.01);
  // The goal's name needs room on the side where the goal lies.
  const bool goalBelow = data.band.high <= range.low;
  const double low = range.low - (goalBelow ? 0.2 : 0.08) * shown;
  const double high = range.low + (goalBelow ? 1.08 : 1.2) * shown;
  const double most = data.height == FrontierHeight::Percent ? 100 : 1;
  return {std::max(low, -0.04 * shown), std::min(high, most + 0.04 * shown)};
}

}  // namespace

Range rangeAcross(const FrontierData& data) {
  if (data.axis == FrontierAxis::Outcome) return outcomeRange(data);
  const double itself = data.axis == FrontierAxis::Similarity ? 1 : 0;
  Range range{itself, itself};
  for (const FrontierPoint* point : pointsOf(data)) include(range, point->x);
  if (data.axis == FrontierAxis::Similarity) return padded(range, 0.01);
  const double most = std::max(range.high, 1.0);
  if (data.axis == FrontierAxis::People) return {-0.035 * most, 1.05 * most};
  const double margin = std::min(0.9, 0.3 + 0.03 * range.high);
  return {-margin, most + margin};
}

Range rangeUp(const FrontierData& data) {
  if (data.fitsPoints()) return fittedHeights(data);
  Range range{data.band.low, data.height == FrontierHeight::Diversity ? 1 : data.band.low};
  for (const FrontierPoint* point : pointsOf(data)) {
    include(range, point->error ? std::min(point->error->low, point->diversity) : point->diversity);
  }
  return padded(range, 0.02);
}

}  // namespace greenline
