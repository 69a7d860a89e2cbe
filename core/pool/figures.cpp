#include "core/pool/figures.h"

#include <algorithm>
#include <cmath>

#include "core/pool/rule_measurer.h"

namespace greenline {

Goal goalOf(const Pool& pool, const Request& request) {
  return {request.goal, pool.size() > 0 ? pool.focusShare() : 0};
}

Range seatRange(const Limits& limits, double selected) {
  return limits.seats.value_or(Range{limits.size.low * selected, limits.size.high * selected});
}

Range seatsWithin(const Pool& pool, Range seats) {
  const Range mass = massOfSeats(pool, seats);
  return {mass.low / pool.massPerWeight, mass.high / pool.massPerWeight};
}

RuleFigures measureCurrent(const Pool& pool, const Request& request) {
  const RuleMeasurer measurer(pool, request);
  const Totals& mass = measurer.currentMass();
  return measurer.figures(pool.marked.empty() ? request.current : Rule(), mass, mass.all);
}

RuleFigures measureRule(const Pool& pool, const Request& request, const Rule& rule) {
  return RuleMeasurer(pool, request).measure(rule);
}

RuleFigures measureRule(const Pool& pool, const Request& request, const Rule& rule, const RuleFigures& current) {
  const Totals mass{std::nearbyint(current.selected * pool.massPerWeight),
                    std::nearbyint(current.focus * pool.massPerWeight)};
  return RuleMeasurer(pool, request, mass).measure(rule);
}

double selectedByBoth(const Pool& pool, const Rule& first, const Rule& second) {
  Region both = regionOf(pool, first);
  std::ranges::copy(regionOf(pool, second), std::back_inserter(both));
  return massIn(pool, both).all / pool.massPerWeight;
}

bool holdsScoresOf(const Pool& pool, const Rule& rule) {
  return std::ranges::all_of(rule.scores(),
                             [&](const RuleScore& score) { return pool.findScore(score.name).has_value(); });
}

Selection selectionOf(const Pool& pool, const Rule& rule) {
  return rowsIn(pool, regionOf(pool, rule));
}

Selection currentSelection(const Pool& pool, const Request& request) {
  return pool.marked.empty() ? selectionOf(pool, request.current) : pool.marked;
}

MissingScores missingScores(const Pool& pool, const Rule& rule) {
  const Region region = regionOf(pool, rule);
  const double selected = massIn(pool, region).all;
  MissingScores missing;
  for (std::size_t index = 0; index < pool.blocks.size(); ++index) {
    const Rank* blockRanks = pool.blockRanks.data() + 2 * index * pool.scores.size();
    bool lacksAny = false;
    for (const RankSpan& span : region) lacksAny = lacksAny || blockRanks[2 * span.score] == 0;
    for (std::uint32_t row = pool.blocks[index].first; lacksAny && row < pool.blocks[index].end; ++row) {
      bool lacks = false;
      bool fails = false;
      for (const RankSpan& span : region) {
        const Rank rank = pool.scores[span.score].ranks[row];
        lacks = lacks || rank == 0;
        fails = fails || (rank != 0 && (rank < span.first || rank > span.last));
      }
      if (lacks && !fails) missing.turnedAway += pool.mass(row);
    }
  }
  if (missing.turnedAway == 0) return missing;
  missing.turnedAway /= pool.massPerWeight;

  Region lenient = region;
  for (RankSpan& span : lenient) {
    const RankSpan strict = span;
    const auto selectedFrom = [&](Rank first) {
      span = {strict.score, first, static_cast<Rank>(pool.scores[strict.score].levels.size())};
      return massIn(pool, lenient).all;
    };
    if (selectedFrom(1) == selected && selectedFrom(0) > selected)
      missing.onlyRequired.push_back(pool.scores[span.score].name);
    span = strict;
  }
  return missing;
}

std::optional<double> meanOutcome(const Pool& pool, const Selection& selection) {
  double sum = 0;
  double mass = 0;
  for (std::size_t row = 0; row < pool.outcomes.size(); ++row) {
    if (selection[row] == 0 || std::isnan(pool.outcomes[row])) continue;
    sum += pool.mass(row) * pool.outcomes[row];
    mass += pool.mass(row);
  }
  if (mass == 0) return std::nullopt;
  return sum / mass;
}

}  // namespace greenline
