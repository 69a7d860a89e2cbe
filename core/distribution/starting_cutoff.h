#pragma once

#include <span>

#include "core/distribution/score_axis.h"
#include "core/table/prepare/summary.h"

namespace greenline {

// Returns a first cutoff on a column or a formula, near the middle of the pool, for the user to move. A column that is
// not among the pool's scores is judged by its summary.
RuleNode startingCutoff(const RuleNode& quantity, std::span<const ScoreAxis> scores,
                        std::span<const ColumnSummary> columns);

}  // namespace greenline
