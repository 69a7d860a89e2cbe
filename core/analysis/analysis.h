#pragma once

#include <cstddef>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "core/analysis/assessment.h"
#include "core/base/hashes.h"
#include "core/request/work.h"
#include "core/statistics/planning.h"
#include "core/statistics/robust.h"
#include "core/suggest/suggest.h"
#include "core/table/table.h"

namespace greenline {

struct AnalysisInputs {
  Table table;
  std::optional<Table> validation;
  // Built when null. Pass those of an earlier analysis while the tables and completePoolSpec are unchanged.
  std::shared_ptr<const Pool> pool;
  std::shared_ptr<const Pool> validationPool;
};

// Reads the work's files. The second file gets the first one's derived columns.
AnalysisInputs loadInputs(const ThresholdWork& work, const Monitor& monitor = {});
// Gives the hashes of the bytes that were read from the user's files.
Hashes hashesOf(const AnalysisInputs& inputs);

// The whole result for one request. It is not changed once made, so any thread may read it.
struct Analysis {
  AnalysisInputs inputs;  // With the pools filled in.
  Request request;        // With the target written in.
  RowTally rows;
  std::size_t rowsWithoutSecondGroup = 0;  // In the pool, but in no intersection.
  std::size_t rowsWithoutCohort = 0;

  // The rows behind every figure: inputs.pool, less any holdout. Measure other rules on this and on `request`.
  std::shared_ptr<const Pool> searched;
  std::shared_ptr<const Pool> unseen;  // The holdout, the second file, or null.

  ThresholdAnswer answer;
  std::optional<RobustMargin> robust;
  std::vector<std::string> notices;  // All of them: the files', the pool's, the search's and the checks'.

  Assessment current;
  std::vector<Assessment> suggestions;  // One for each of the answer's.
  std::optional<Assessment> closest;

  struct Breakdowns;
  std::shared_ptr<const Breakdowns> breakdowns;  // Each row's group, intersection and cohort.

  // The first suggestion, else the closest rule, else null.
  const Assessment* best() const;
};

// Searches and assesses. Throws DataError, UsageError and Cancelled.
Analysis analyse(const AnalysisInputs& inputs, const Request& request, const Monitor& monitor = {});

// The same with no search: the answer has only its goal and `current`, which may select nobody.
Analysis analyseCurrent(const AnalysisInputs& inputs, const Request& request, const Monitor& monitor = {});

// Any other rule over the pool's scores, such as one that was dragged or pinned. Takes a few passes over the rows.
Assessment assess(const Analysis& analysis, const Rule& rule, const Monitor& monitor = {});

// A plan for more data like this analysis's, and a rule like this one.
Plan planFor(const Analysis& analysis, const Assessment& rule);

}  // namespace greenline
