#pragma once

#include "core/base/range.h"
#include "core/rule/tree.h"

namespace greenline {

inline constexpr int kFormulaDecimals = 9;

// Rounds a formula's result to kFormulaDecimals, so that 0.6*70 + 0.4*70 is 70.
double roundedResult(double value);

// Returns the number that a cutoff's quantity is compared with before any rounding. Rounding keeps order, so this
// gives the same verdicts as rounding every row would.
double unroundedCutoff(const RuleNode& cutoff);
// Returns the unrounded values that pass.
Range passingValues(const RuleNode& cutoff);

}  // namespace greenline
