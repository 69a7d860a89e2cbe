#pragma once

#include "app/cli/command.h"
#include "core/analysis/analysis.h"

namespace greenline {

// A rule and its table wait on each other: the rule is read with the names of the columns, and says which way a derived
// rank counts. So these read the file, then the rule, then derive the columns, and then check the rule.

struct RuledTable {
  Table table;
  Rule rule;
};
RuledTable loadWithRule(const Arguments& arguments, DataSource& source, const Console& console);
// Fills in the work's current rule and its alternative.
AnalysisInputs loadAndReadRules(const Arguments& arguments, ThresholdWork& work, Hashing hashing,
                                const Console& console);

// Makes each rank count from the lowest score if the rule takes lower values of that score to be better.
void directRanksBy(const Rule& rule, DataSource& source);

}  // namespace greenline
