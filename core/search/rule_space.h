#pragma once

#include <vector>

#include "core/search/budget.h"
#include "core/search/collector.h"

namespace greenline {

struct SimplerBests {
  std::vector<FoundRule> candidates;
  bool finished = true;
};

// Holds every rule of one form, posed on one problem. Any thread may start a search, which uses threads of its own.
class RuleSpace {
 public:
  virtual ~RuleSpace() = default;

  virtual const Problem& problem() const = 0;
  // There are at most this many rules under the limit on conditions.
  virtual double ruleCount() const = 0;
  // When this finishes, the collector has seen every rule that it wants.
  virtual SearchOutcome search(Collector& collector, const SearchBudget& budget) const = 0;
  // Searches as search() does, but may first look for a good rule quickly, so that a search cut short is still of use.
  virtual SearchOutcome findBest(BestCollector& leader, const SearchBudget& budget) const = 0;
  // Finds the best rules that use fewer axes, each with a copy of `empty`.
  virtual SimplerBests findSimpler(const BestCollector& empty, const SearchBudget& budget) const = 0;
};

}  // namespace greenline
