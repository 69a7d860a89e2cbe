#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "core/rule/rule.h"

namespace greenline {

// Holds a formula that a rule compares with a cutoff or ranks by.
struct RuleFormula {
  RuleNode formula;
  Direction direction = Direction::HigherIsBetter;
  // This tells the formula from the rule's others, and stays the same while its weights change.
  std::string shape;
};

// Lists each different formula once.
std::vector<RuleFormula> formulasOf(const Rule& rule);
Rule withFormulaReplaced(const Rule& rule, const RuleNode& old, const RuleNode& formula);

// A weight multiplies one term of a sum, and is 1 where none is written. Its sign is left to the formula.
struct TermWeight {
  std::string term;
  double weight = 1;
  bool isShare = false;  // The weights of the scores add up to 1, and this is one of them. Extra points are not.
};

// A formula of a single term, such as a ratio, has none.
std::vector<TermWeight> weightsOf(const RuleNode& formula);
RuleNode withWeight(RuleNode formula, std::size_t term, double weight);
// If the weight is a share, the other shares change in proportion, so that the formula stays an average.
RuleNode withBalancedWeight(RuleNode formula, std::size_t term, double weight);
// Gives the terms nearly equal weights that add up to 1, each with the sign that it has.
void makeAverage(std::vector<TermWeight>& terms);
// Makes the sum of the columns that the terms name. A weight may be negative here.
RuleNode weightedSum(const std::vector<TermWeight>& terms);

}  // namespace greenline
