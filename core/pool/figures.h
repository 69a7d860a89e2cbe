#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "core/model/answer.h"
#include "core/pool/pool.h"

namespace greenline {

// A rule, whom it selects, and how that compares with the current selection. Counts are sums of weights.
struct RuleFigures : Standing {
  Rule rule;  // Empty, and meaningless, for a current selection that comes from a column.
  double selected = 0;
  double focus = 0;
  double changed = 0;
  double kept = 0;
  double dropped = 0;
  double added = 0;
  bool withinSize = true;  // Otherwise similarity is 0.

  bool operator==(const RuleFigures&) const = default;
};

Goal goalOf(const Pool& pool, const Request& request);
// The fewest and most that an alternative may select, when the current rule selects `selected`.
Range seatRange(const Limits& limits, double selected);
// That range as the pool can fill it: no less than one row, no more than all, and in whole rows where rows count once.
Range seatsWithin(const Pool& pool, Range seats);

// These two are quick enough for every mouse move.
RuleFigures measureCurrent(const Pool& pool, const Request& request);
RuleFigures measureRule(const Pool& pool, const Request& request, const Rule& rule);
// Quicker still, given measureCurrent's answer for the same pool and request.
RuleFigures measureRule(const Pool& pool, const Request& request, const Rule& rule, const RuleFigures& current);

double selectedByBoth(const Pool& pool, const Rule& first, const Rule& second);
// A rule can be measured only on a pool that holds every score that it uses.
bool holdsScoresOf(const Pool& pool, const Rule& rule);

// 1 for each row of the pool that is selected.
using Selection = std::vector<std::uint8_t>;
Selection selectionOf(const Pool& pool, const Rule& rule);
Selection currentSelection(const Pool& pool, const Request& request);

struct MissingScores {
  double turnedAway = 0;                  // Those who pass every condition for which they have a score.
  std::vector<std::string> onlyRequired;  // Scores whose condition does nothing but turn away those without one.
};
MissingScores missingScores(const Pool& pool, const Rule& rule);

// The weighted mean among the selected who have an outcome.
std::optional<double> meanOutcome(const Pool& pool, const Selection& selection);

}  // namespace greenline
