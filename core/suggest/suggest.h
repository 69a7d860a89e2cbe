#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/base/monitor.h"
#include "core/model/answer.h"
#include "core/pool/figures.h"

namespace greenline {

// Names one thing that could give when nothing qualifies, and a rule that would then do.
struct Relaxation {
  LimitKind limit = LimitKind::Target;
  std::string advice;  // This is a sentence for the user.
  RuleFigures rule;
};

struct ThresholdAnswer : Answer<RuleFigures> {
  std::optional<double> lowerBound;  // When the search was stopped, no qualifying rule has a lower `changed` than this.
  std::vector<Relaxation> relaxations;
  std::vector<std::string> notices;
};

// Runs the exact search. With a `margin`, a share qualifies only if it would still do so after moving that far either
// way (not past 0 or 1). Throws DataError if the current rule selects nobody, and Cancelled.
ThresholdAnswer suggestRules(const Pool& pool, const Request& request, const Monitor& monitor = {}, double margin = 0);

// Finds the first suggestion alone, with none of the other work. Returns nothing if none was found.
std::optional<RuleFigures> bestRule(const Pool& pool, const Request& request, const Monitor& monitor = {},
                                    double margin = 0);

}  // namespace greenline
