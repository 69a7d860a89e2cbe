#include "core/goals/share_goal.h"

#include "core/goals/selection_parts.h"

namespace greenline {
namespace {

Inequality shareAtLeast(double share) {
  return onBaseParts({1 - share, -share, 1 - share, -share}, 0);
}

Inequality shareAtMost(double share) {
  return onBaseParts({share - 1, share, share - 1, share}, 0);
}

}  // namespace

Grade ShareGoal::grade(Tally tally) const {
  return gradeOf(goal_.diversity(focusOf(tally) / selectedOf(tally)));
}

Grade ShareGoal::bestWithin(const TallyRange& range) const {
  const auto share = [](double focus, double other, double ifNobody) {
    return focus + other > 0 ? focus / (focus + other) : ifNobody;
  };
  return gradeOf(goal_.bestDiversity(
      {share(focusOf(range.least), otherOf(range.most), 1), share(focusOf(range.most), otherOf(range.least), 0)}));
}

void ShareGoal::addInequalities(Grade least, std::vector<Inequality>& inequalities) const {
  const Range band = goal_.measure().band(goal_.target(), valueBelow(least));
  inequalities.push_back(shareAtLeast(band.low));
  inequalities.push_back(shareAtMost(band.high));
}

void ShareGoal::addMargin(double margin, std::vector<Inequality>& inequalities) const {
  const Range band = goal_.band();
  if (margin > 0 && band.low > 0) inequalities.push_back(shareAtLeast(band.low + margin));
  if (margin > 0 && band.high < 1) inequalities.push_back(shareAtMost(band.high - margin));
}

}  // namespace greenline
