#pragma once

#include <vector>

#include "core/search/budget.h"
#include "core/suggest/posed_request.h"
#include "core/suggest/suggest.h"

namespace greenline {

// For a question that no rule answers, lists each limit that lets a rule through when it alone is given up. Without a
// `closest` rule the limits contradict each other whatever the target, and the target may have to give too.
std::vector<Relaxation> findRelaxations(const PosedRequest& posed, const std::optional<RuleFigures>& closest,
                                        const SearchBudget& budget);

}  // namespace greenline
