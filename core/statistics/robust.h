#pragma once

#include "core/base/monitor.h"
#include "core/thresholds/pool.h"

namespace greenline {

// How far inside the target a share must lie for the population's share to meet it often enough.
struct RobustMargin {
  double margin = 0;
  double standardError = 0;  // Of the share of one rule.
  double optimism = 0;       // What choosing the best of many rules adds, as resampling measured it.
  int resamples = 0;
  bool complete = true;  // False when time ran out, and a cautious figure stands in for the optimism.
};

// For the rate in request.checks.robust. Uses at most half of the request's time limit.
RobustMargin calibrateMargin(const Pool& pool, const Request& request, const Monitor& monitor = {});

}  // namespace greenline
