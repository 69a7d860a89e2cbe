#include "core/statistics/cohorts.h"

#include <algorithm>
#include <cmath>

#include "core/statistics/distributions.h"

namespace greenline {

CohortSummary summariseCohorts(std::vector<CohortFigures> cohorts, double largestCohort, const RuleFamily& family,
                               double confidence) {
  CohortSummary summary{.cohorts = std::move(cohorts)};
  double sum = 0;
  for (CohortFigures& cohort : summary.cohorts) {
    if (cohort.selected > 0) {
      cohort.share = cohort.focus / cohort.selected;
      sum += *cohort.share;
    } else {
      ++summary.withoutSelected;
    }
  }
  const auto count = static_cast<double>(summary.cohorts.size() - summary.withoutSelected);
  if (count == 0) return summary;

  const double mean = sum / count;
  summary.meanShare = mean;
  summary.interval =
      uniformInterval(mean, {static_cast<double>(summary.cohorts.size()), count, largestCohort}, family, confidence);
  summary.informative = summary.interval.high - summary.interval.low <= 0.5;
  if (count < 2) return summary;

  double squares = 0;
  for (const CohortFigures& cohort : summary.cohorts) squares += std::pow(cohort.share.value_or(mean) - mean, 2);
  const double reach = -studentQuantile((1 - confidence) / 2, count - 1) * std::sqrt(squares / (count - 1) / count);
  summary.ordinaryInterval = {std::max(0.0, mean - reach), std::min(1.0, mean + reach)};
  return summary;
}

}  // namespace greenline
