#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "core/statistics/intervals.h"

namespace greenline {

struct CohortFigures {
  std::string name;
  double applicants = 0;
  double selected = 0;
  double focus = 0;
  std::optional<double> share;  // This is unset when nobody is selected.
};

struct CohortSummary {
  std::vector<CohortFigures> cohorts;
  std::size_t withoutSelected = 0;  // These cohorts have no share, and are not in the mean.
  std::optional<double> meanShare;  // Each cohort counts once, whatever its size.
  Range interval{0, 1};             // This bounds that mean over all such cohorts, for every rule at once.
  Range ordinaryInterval{0, 1};     // This is Student's interval, for a rule fixed in advance.
  bool informative = false;         // If set, `interval` rules out at least half of the scale.
};

// Fills in each cohort's share too. `largestCohort` is counted in people, or in rows for survey weights.
CohortSummary summariseCohorts(std::vector<CohortFigures> cohorts, double largestCohort, const RuleFamily& family,
                               double confidence);

}  // namespace greenline
