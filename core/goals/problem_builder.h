#pragma once

#include "core/pool/rule_measurer.h"
#include "core/search/problem.h"

namespace greenline {

// Turns the pool's rows into tallies, and the request's limits into constraints. The caller adds the objective and the
// goal. Throws UsageError for limits that make no sense.
Problem buildProblem(const Pool& pool, const Request& request, const RuleMeasurer& measurer, const Monitor& monitor);

}  // namespace greenline
