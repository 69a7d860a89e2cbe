#pragma once

#include <vector>

#include "core/search/search.h"
#include "core/thresholds/question.h"
#include "core/thresholds/suggest.h"

namespace greenline {

// For a question that no rule answers: each limit that, given up alone, lets one through.
// Without a `closest` rule the limits contradict each other whatever the target, and the target may have to give too.
std::vector<Relaxation> findRelaxations(const Question& question, const std::optional<RuleFigures>& closest,
                                        const Allowance& allowance);

}  // namespace greenline
