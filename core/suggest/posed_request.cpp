#include "core/suggest/posed_request.h"

#include <algorithm>

#include "core/goals/problem_builder.h"
#include "core/goals/selection_parts.h"

namespace greenline {

PosedRequest::PosedRequest(const Pool& pool, const Request& request, const Monitor& monitor)
    : pool_(pool),
      request_(request),
      measurer_(pool, request),
      objective_(pool, measurer_),
      goal_(measurer_.goal()),
      problem_(buildProblem(pool, request, measurer_, monitor)),
      fixedConstraints_(problem_.constraints.size()),
      form_(poseForm(pool, request, problem_)) {
  problem_.objective = &objective_;
  problem_.goal = &goal_;
}

void PosedRequest::requireMargin(double margin) {
  problem_.constraints.resize(fixedConstraints_);
  goal_.addMargin(margin, problem_.constraints);
}

RuleFigures PosedRequest::figuresOf(const FoundRule& candidate) const {
  const Tally tally = candidate.tally;
  const bool unchanged = addedOf(tally) == 0 && keptOf(tally) == measurer_.currentMass().all && pool_.marked.empty();
  Rule rule = form_->ruleOf(candidate.cuts);
  if (unchanged) rule = form_->preferOwn(request_.current, std::move(rule));
  return measurer_.figures(std::move(rule), {selectedOf(tally), focusOf(tally)}, keptOf(tally));
}

double PosedRequest::provenBound(const SearchOutcome& outcome, const BestCollector& leader) const {
  const Grade highest = std::max(outcome.objectiveBound, leader.best() ? leader.best()->grades.objective : 0);
  return objective_.leastMassChanged(highest) / pool_.massPerWeight;
}

}  // namespace greenline
