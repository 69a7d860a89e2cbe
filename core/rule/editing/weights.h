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
};

// A formula of a single term, such as a ratio, has none.
std::vector<TermWeight> weightsOf(const RuleNode& formula);
RuleNode withWeight(RuleNode formula, std::size_t term, double weight);
// Makes the sum of the columns that the terms name. A weight may be negative here.
RuleNode weightedSum(const std::vector<TermWeight>& terms);

}  // namespace greenline
