#pragma once

#include <algorithm>
#include <optional>
#include <string>

#include "core/distribution/stops.h"
#include "core/pool/pool.h"
#include "core/rule/editing/routes.h"

namespace greenline {

// Says how one score is laid out in charts.
struct ScoreAxis {
  std::string name;
  Direction direction = Direction::HigherIsBetter;
  // A bin includes its worse edge, so an inclusive cutoff on an edge takes or leaves each bin whole.
  Stops edges;
  double precision = 1;        // The values are multiples of this power of ten.
  bool foldsOutliers = false;  // Far outliers are counted in the end bins, so as not to squash the rest.
  double median = 0;
  std::optional<RuleNode> formula;  // This is set if the axis is a formula's, and not a column's.

  RuleNode quantity() const { return formula ? *formula : columnNode(name); }
  int bins() const { return edges.count - 1; }
  // Returns the bin whose middle is nearest.
  int binNear(double value) const { return std::min(edges.nearest(value - edges.step / 2), bins() - 1); }
  bool operator==(const ScoreAxis&) const = default;
};

// Samples the rows, so it is quick at any size.
ScoreAxis axisOf(const Score& score);

// Ranks a formula's results as if they were a column of the pool. Throws DataError and Cancelled.
Score scoreOfFormula(const Pool& pool, const RuleNode& formula, Direction direction, const Monitor& monitor);

// Lists the cutoffs that a drag along one score can give.
struct CutoffAxis {
  CutoffSpot spot;
  Comparison comparison = Comparison::AtLeast;
  Stops stops;
  // In a plain rule, the loosest stop stands for no cutoff. In any other, that would change the rule's shape in
  // mid-drag.
  bool loosestIsNone = true;

  int loosest() const;
  // Returns `rule` with its cutoff moved to a stop.
  Rule applied(const Rule& rule, int stop) const;
  // Returns the rule to sweep, which is the same wherever this cutoff is. A last place is swept as a cutoff.
  Rule held(const Rule& rule) const;
  bool operator==(const CutoffAxis&) const = default;
};

// Returns up to about `most` cutoffs, on multiples of `step` if there is one. They keep the rule's comparison.
CutoffAxis cutoffAxis(const ScoreAxis& axis, const Rule& rule, std::optional<double> step, int most,
                      std::size_t route = 0, std::size_t occurrence = 0);

}  // namespace greenline
