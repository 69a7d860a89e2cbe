#pragma once

#include <vector>

#include "core/search/search.h"

namespace greenline {

// The proven best rule. With many axes it first looks for a good one on few, so that a search cut short is still of
// use.
SearchOutcome findBest(const Problem& problem, Champion& champion, const Allowance& allowance);

struct SubsetBests {
  std::vector<FoundRule> candidates;  // One for each set of axes that has a best rule of its own.
  bool finished = true;
};

// The best rule on each smaller set of axes: on all such sets up to four axes, and on ones and twos beyond that.
SubsetBests findSubsetBests(const Problem& problem, const Champion& empty, const Allowance& allowance);

struct Frontier {
  std::vector<FoundRule> steps;
  double tolerance = 0;
  bool cutShort = false;  // By the deadline or the user, so another run may differ.
};

// The Pareto frontier: exact on a grid of modest size, and otherwise as near as a fixed amount of work comes.
// Those of `known` that are on it are kept.
Frontier findFrontier(const Problem& problem, const std::vector<FoundRule>& known, const Allowance& allowance);

// What a side question may cost, in rows visited: a fraction of a second, or some passes over a large table.
double modestWork(const Problem& problem);

}  // namespace greenline
