#pragma once

#include "core/occupations/request.h"
#include "core/queries/request.h"
#include "core/request/work.h"

namespace greenline {

enum class Workspace { Thresholds, Occupations, Queries };

// Everything that the user has chosen, and no applicant's row: what undo restores and a project file holds.
struct Project {
  ThresholdWork thresholds;
  OccupationWork occupations;
  QueryWork queries;
  int smallestCellShown = 10;  // In the report.

  bool operator==(const Project&) const = default;
};

}  // namespace greenline
