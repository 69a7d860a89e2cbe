#include "core/pool/rule_measurer.h"

#include <algorithm>
#include <cmath>

namespace greenline {

Range massOfSeats(const Pool& pool, Range seats) {
  // Both ends are inclusive, even where 1.1 * 100 comes out as 110.00000000000001.
  constexpr double kRounding = 1e-13;
  return {std::max(1.0, std::ceil(seats.low * pool.massPerWeight * (1 - kRounding))),
          std::min(pool.totalMass.all, std::floor(seats.high * pool.massPerWeight * (1 + kRounding)))};
}

RuleMeasurer::RuleMeasurer(const Pool& pool, const Request& request, const std::optional<Totals>& currentMass)
    : pool_(&pool),
      goal_(goalOf(pool, request)),
      similarity_(&similarityMeasure(request.similarity)),
      among_(pool.marked.empty() ? Among::Everyone : Among::Marked),
      current_(pool.marked.empty() ? treeOf(request.current) : RuleNode()),
      currentMass_(currentMass ? *currentMass : massIn(pool, current_, among_)) {
  allowedMass_ = massOfSeats(pool, seatRange(request.limits, currentMass_.all / pool.massPerWeight));
}

RuleFigures RuleMeasurer::measure(const Rule& rule) const {
  const RuleNode tree = treeOf(rule);
  return figures(rule, massIn(*pool_, tree), massIn(*pool_, joinTests(NodeKind::All, {tree, current_}), among_).all);
}

RuleFigures RuleMeasurer::figures(Rule rule, const Totals& selectedMass, double keptMass) const {
  const Overlap overlap{keptMass, selectedMass.all - keptMass, currentMass_.all, pool_->totalMass.all};
  const double unit = pool_->massPerWeight;
  RuleFigures figures;
  figures.rule = std::move(rule);
  figures.selected = selectedMass.all / unit;
  figures.focus = selectedMass.focus / unit;
  figures.changed = overlap.changed() / unit;
  figures.kept = overlap.kept / unit;
  figures.dropped = overlap.dropped() / unit;
  figures.added = overlap.added / unit;
  figures.withinSize = overlap.changed() == 0 || allowedMass_.contains(selectedMass.all);
  figures.similarity = figures.withinSize ? similarity_->value(overlap) : 0;
  if (selectedMass.all > 0) {
    figures.share = selectedMass.focus / selectedMass.all;
    figures.diversity = goal_.diversity(*figures.share);
  }
  return figures;
}

}  // namespace greenline
