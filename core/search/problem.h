#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "core/model/goal.h"
#include "core/search/box.h"
#include "core/search/tally.h"
#include "core/thresholds/similarity.h"

namespace greenline {

// A point on the two measures.
struct Grades {
  Grade similarity = 0;
  Grade diversity = 0;

  bool operator==(const Grades&) const = default;
};

// All that the search knows: rows with ranks, what each adds to a tally, and how a tally is judged.
struct Problem {
  std::size_t rows = 0;
  std::vector<std::span<const Rank>> axes;
  Box everyRule;
  int maxConditions = kMaxScores;

  // Rows of one kind add the same to a tally.
  std::size_t parts = BaseParts;
  std::vector<std::uint32_t> kindOfRow;
  std::vector<double> tallyOfKind;

  Range allowedMass;
  std::vector<Inequality> constraints;  // The two ends of allowedMass among them.

  Goal goal;
  const SimilarityMeasure* similarity = nullptr;
  double currentMass = 0;
  double poolMass = 0;

  // For a tally that selects somebody.
  Grades gradesOf(Tally tally) const;
  // No tally in the range does better on either measure.
  Grades bestWithin(const TallyRange& range) const;
  // These hold for every tally that does at least as well as `aim`.
  std::array<Inequality, 3> inequalitiesOf(const Grades& aim) const;
};

}  // namespace greenline
