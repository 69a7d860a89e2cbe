#include "core/forms/form.h"

#include <algorithm>

#include "core/forms/cutoffs/cutoffs_form.h"

namespace greenline {

std::unique_ptr<Form> poseForm(const Pool& pool, const Request& request, const Problem& problem) {
  return std::make_unique<CutoffsForm>(pool, request, problem);
}

RuleFamily familySearched(const Pool& pool, const Request& request, const Rule& rule) {
  const auto scores = static_cast<int>(pool.scores.size());
  return {scores, std::max(request.limits.maxConditions.value_or(scores), static_cast<int>(rule.conditionCount()))};
}

}  // namespace greenline
