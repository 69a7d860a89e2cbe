#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

#include "core/base/monitor.h"
#include "core/base/output/output_guard.h"
#include "core/rule/evaluate.h"
#include "core/table/table.h"

namespace greenline {

struct Applied {
  DecisionCounts counts;
  std::string column;  // It is called "selected", unless the table has such a column already.
  std::vector<std::string> notices;
};

// Throws UsageError for a path that the guard protects, and for a name that promises another format.
OutputFile claimDecisionsFile(OutputGuard& guard, const std::string& outPath);
// Throws UsageError for the input itself, by any link, and for a name that promises another format.
void checkOutputPath(const DataSource& source, const std::string& outPath);
// Writes every cell, as the file has it, and a column of decisions as CSV.
Applied writeDecisionsTo(const Table& table, const Rule& rule, const OutputFile& out, const Monitor& monitor = {});
// Writes the decisions to a path, for work whose only input is the table.
Applied writeDecisions(const Table& table, const Rule& rule, const std::string& outPath, const Monitor& monitor = {});
// Checks the path, reads the source and writes its decisions.
Applied applyRule(const DataSource& source, const Rule& rule, const std::string& outPath, const Monitor& monitor = {});

// Returns the source's derived ranks that the rule needs, directly or through another derived column.
std::vector<RankColumn> ranksUsedBy(const Rule& rule, const DataSource& source);

}  // namespace greenline
