#pragma once

#include <algorithm>
#include <optional>
#include <string>

#include "core/distribution/stops.h"
#include "core/pool/pool.h"

namespace greenline {

// How one score is laid out in charts.
struct ScoreAxis {
  std::string name;
  Direction direction = Direction::HigherIsBetter;
  // A bin includes its worse edge, so an inclusive cutoff on an edge takes or leaves each bin whole.
  Stops edges;
  double precision = 1;        // The power of ten that the values are multiples of.
  bool foldsOutliers = false;  // Far outliers are counted in the end bins, so as not to squash the rest.

  int bins() const { return edges.count - 1; }
  // The bin whose middle is nearest.
  int binNear(double value) const { return std::min(edges.nearest(value - edges.step / 2), bins() - 1); }
  bool operator==(const ScoreAxis&) const = default;
};

// Quick at any size.
ScoreAxis axisOf(const Score& score);

// The cutoffs that a drag along one score can give. The loosest stands for no cutoff at all.
struct CutoffAxis {
  std::string score;
  Comparison comparison = Comparison::AtLeast;
  Stops stops;

  int loosest() const;
  // `rule` with its cutoff on this score moved to a stop.
  Rule applied(const Rule& rule, int stop) const;
  bool operator==(const CutoffAxis&) const = default;
};

// About `most` cutoffs at the most, on multiples of `step` if there is one, compared as `rule` compares that score.
CutoffAxis cutoffAxis(const ScoreAxis& axis, const Rule& rule, std::optional<double> step, int most);

}  // namespace greenline
