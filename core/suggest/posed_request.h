#pragma once

#include <memory>

#include "core/forms/form.h"
#include "core/goals/share_goal.h"
#include "core/goals/similarity_objective.h"

namespace greenline {

// Poses a request to the search as a form, a goal and an objective, and turns its candidates back into rules.
// Only requireMargin changes it; any thread may call the rest.
class PosedRequest {
 public:
  // Throws UsageError for limits that make no sense. The pool must outlive this object.
  PosedRequest(const Pool& pool, const Request& request, const Monitor& monitor);
  PosedRequest(const PosedRequest&) = delete;
  PosedRequest& operator=(const PosedRequest&) = delete;

  const Pool& pool() const { return pool_; }
  const Request& request() const { return request_; }
  const Goal& goal() const { return measurer_.goal(); }
  const RuleSpace& rules() const { return form_->rules(); }
  double selectedToday() const { return measurer_.currentMass().all / pool_.massPerWeight; }

  // Until the next call, a share must also lie this far inside the goal's band. No search may be running.
  void requireMargin(double margin);

  RuleFigures figuresOf(const FoundRule& candidate) const;
  // No qualifying rule changes fewer decisions than this, given where a search stopped and the best rule that it had.
  double provenBound(const SearchOutcome& outcome, const BestCollector& leader) const;

 private:
  const Pool& pool_;
  Request request_;
  RuleMeasurer measurer_;
  SimilarityObjective objective_;
  ShareGoal goal_;
  Problem problem_;
  std::size_t fixedConstraints_;
  std::unique_ptr<Form> form_;
};

}  // namespace greenline
