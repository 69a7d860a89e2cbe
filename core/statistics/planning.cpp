#include "core/statistics/planning.h"

#include <fmt/format.h>

#include <cmath>

#include "core/base/error.h"
#include "core/base/format.h"
#include "core/statistics/intervals.h"

namespace greenline {
namespace {

void checkPlan(const Plan& plan) {
  requireFraction(plan.precision, "The precision");
  requireFraction(plan.confidence, "The confidence");
  if (plan.selected != 1) requireFraction(plan.selected, "The fraction selected, unless it is 1,");
  if (plan.scores < 1) throw UsageError("A plan needs at least one score.");
  if (plan.cohortSize && *plan.cohortSize < 1) throw UsageError("A cohort must hold at least one applicant.");
}

}  // namespace

std::int64_t drawsNeeded(const Plan& plan) {
  checkPlan(plan);
  const double rowsEach = plan.cohortSize.value_or(1);
  const double withAnyoneSelected = -std::expm1(rowsEach * std::log1p(-plan.selected));
  const auto isEnough = [&](std::int64_t count) {
    const auto all = static_cast<double>(count);
    return uniformPrecision({all, all * withAnyoneSelected, rowsEach}, {plan.scores, plan.scores}, plan.confidence) <=
           plan.precision;
  };
  std::int64_t tooFew = 0;
  std::int64_t enough = std::int64_t{1} << 53;
  if (!isEnough(enough))
    throw UsageError("No amount of data that could be gathered gives that precision. Ask for less.");
  while (enough - tooFew > 1) {
    const std::int64_t middle = tooFew + (enough - tooFew) / 2;
    (isEnough(middle) ? enough : tooFew) = middle;
  }
  return enough;
}

std::string planSentence(const Plan& plan) {
  const std::string count = formatCount(static_cast<double>(drawsNeeded(plan)));
  const std::string draws =
      plan.cohortSize ? fmt::format("{} cohorts of {}", count, formatCount(*plan.cohortSize)) : count + " rows";
  return fmt::format(
      "{} are enough to know the {} to within {:g} points, with {:g}% confidence, for every rule on {} score{} that "
      "selects at least {:g}% of applicants.",
      draws, plan.cohortSize ? "mean share across cohorts" : "share", 100 * plan.precision, 100 * plan.confidence,
      plan.scores, plan.scores == 1 ? "" : "s", 100 * plan.selected);
}

}  // namespace greenline
