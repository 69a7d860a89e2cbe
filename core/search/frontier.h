#pragma once

#include <vector>

#include "core/search/rule_space.h"

namespace greenline {

struct Frontier {
  std::vector<FoundRule> steps;
  double tolerance = 0;
  bool cutShort = false;  // The deadline or the user ended the search, so another run may differ.
};

// Finds the Pareto frontier: exactly among a modest number of rules, and otherwise as nearly as a fixed amount of work
// allows. Those of `known` that are on it are kept.
Frontier findFrontier(const RuleSpace& rules, const std::vector<FoundRule>& known, const SearchBudget& budget);

}  // namespace greenline
