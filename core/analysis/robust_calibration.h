#pragma once

#include "core/pool/pool.h"
#include "core/statistics/robust.h"

namespace greenline {

// Finds the margin for the rate in request.checks.robust by searching resamples, in at most half of the time limit.
RobustMargin calibrateMargin(const Pool& pool, const Request& request, const Monitor& monitor = {});

}  // namespace greenline
