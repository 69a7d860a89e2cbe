#pragma once

#include <vector>

#include "core/search/collector.h"
#include "core/thresholds/cutoffs.h"
#include "core/thresholds/yardstick.h"

namespace greenline {

// A request put as a problem for the search, and the way back from its candidates to rules.
class Question {
 public:
  // Throws UsageError for limits that make no sense. The pool must outlive it.
  Question(const Pool& pool, const Request& request, const Monitor& monitor);
  Question(const Question&) = delete;
  Question& operator=(const Question&) = delete;

  const Pool& pool() const { return pool_; }
  const Request& request() const { return request_; }
  const Yardstick& yardstick() const { return yardstick_; }
  const std::vector<Cutoffs>& axes() const { return axes_; }
  const Problem& problem() const { return problem_; }

  // Until the next call, a share must also lie this far inside the goal's band.
  void requireMargin(double margin);

  // The candidate as a readable rule: the shortest numbers, and no condition that does nothing.
  RuleFigures figuresOf(const FoundRule& candidate) const;

 private:
  void addAxes();
  void addTallies(const Monitor& monitor);

  const Pool& pool_;
  Request request_;
  Yardstick yardstick_;
  std::vector<Cutoffs> axes_;
  Problem problem_;
  std::size_t fixedConstraints_ = 0;
};

}  // namespace greenline
