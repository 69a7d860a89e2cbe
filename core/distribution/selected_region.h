#pragma once

#include <span>
#include <vector>

#include "core/distribution/score_axis.h"

namespace greenline {

struct PlanePoint {
  double x = 0;
  double y = 0;

  bool operator==(const PlanePoint&) const = default;
};

// Holds closed loops. A point is inside if an odd number of them go round it.
using Outline = std::vector<std::vector<PlanePoint>>;

// Says which pairs of values on two scores a rule selects, within the axes.
struct SelectedRegion {
  Outline sure;      // These are selected whatever the rule's other conditions say.
  Outline possible;  // These are selected if the other conditions are met.
};

// A formula that mixes either score with others is drawn for a person with the median of each, and no extra points.
// `scores` gives the medians.
SelectedRegion regionSelected(const Rule& rule, const ScoreAxis& x, const ScoreAxis& y,
                              std::span<const ScoreAxis> scores);

}  // namespace greenline
