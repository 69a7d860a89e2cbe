#include "core/model/goal.h"

#include <algorithm>

#include "core/base/error.h"
#include "core/base/format.h"

namespace greenline {

Goal::Goal(const GoalSpec& spec, double defaultTarget)
    : target_(spec.target.value_or(defaultTarget)),
      minDiversity_(spec.minDiversity),
      measure_(&diversityMeasure(spec.measure)) {
  constexpr Range kFractions{0, 1};
  if (!kFractions.contains(target_)) {
    throw UsageError("The target must lie between 0 and 1, not " + formatNumber(target_) + ". Write 33% as 0.33.");
  }
  if (!kFractions.contains(minDiversity_)) {
    throw UsageError("The minimum diversity must lie between 0 and 1, not " + formatNumber(minDiversity_) + ".");
  }
}

double Goal::bestDiversity(Range shares) const {
  return diversity(std::max(shares.low, std::min(target_, shares.high)));
}

Range Goal::diversitiesAround(double share, double margin) const {
  const Range shares{std::max(0.0, share - margin), std::min(1.0, share + margin)};
  return {std::min(diversity(shares.low), diversity(shares.high)), bestDiversity(shares)};
}

}  // namespace greenline
