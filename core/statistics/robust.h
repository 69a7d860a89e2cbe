#pragma once

#include "core/base/range.h"

namespace greenline {

// How far inside the target a share must lie for the population's share to meet it often enough.
struct RobustMargin {
  double margin = 0;
  double standardError = 0;  // Of the share of one rule.
  double optimism = 0;       // What choosing the best of many rules adds, as resampling measured it.
  int resamples = 0;
  bool complete = true;  // False when time ran out, and a cautious figure stands in for the optimism.
};

// Gives the least distance from the band's edges at which a share that is off by a normal error stays inside that
// often.
double marginForOneRule(Range band, double standardError, double rate);

}  // namespace greenline
