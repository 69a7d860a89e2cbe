#include "core/search/problem.h"

#include <algorithm>

namespace greenline {

Grades Problem::gradesOf(Tally tally) const {
  return {gradeOf(similarity->value({keptOf(tally), addedOf(tally), currentMass, poolMass})),
          gradeOf(goal.diversity(focusOf(tally) / selectedOf(tally)))};
}

Grades Problem::bestWithin(const TallyRange& range) const {
  const auto share = [](double focus, double other, double ifNobody) {
    return focus + other > 0 ? focus / (focus + other) : ifNobody;
  };
  const Range shares{share(focusOf(range.least), otherOf(range.most), 1),
                     share(focusOf(range.most), otherOf(range.least), 0)};
  const double added = std::max(addedOf(range.least), allowedMass.low - keptOf(range.most));
  return {gradeOf(similarity->value({keptOf(range.most), added, currentMass, poolMass})),
          gradeOf(goal.bestDiversity(shares))};
}

std::array<Inequality, 3> Problem::inequalitiesOf(const Grades& aim) const {
  // One grade lower takes in every value that rounds up to the aim.
  const auto valueBelow = [](Grade grade) { return static_cast<double>(grade - 1) / kGradesPerUnit; };
  const OverlapBound overlap = similarity->bound(valueBelow(aim.similarity), currentMass, poolMass);
  const Range band = goal.measure().band(goal.target(), valueBelow(aim.diversity));
  return {onBaseParts({overlap.perKept, overlap.perKept, overlap.perAdded, overlap.perAdded}, overlap.least),
          shareAtLeast(band.low), shareAtMost(band.high)};
}

}  // namespace greenline
