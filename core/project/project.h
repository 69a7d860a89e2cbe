#pragma once

#include "core/occupations/request.h"
#include "core/project/report_front.h"
#include "core/queries/request.h"
#include "core/request/work.h"

namespace greenline {

enum class Workspace { Thresholds, Occupations, Queries };

// A project holds everything that the user has chosen, and no applicant's row. Undo restores it, and a project file
// saves it.
struct Project {
  ThresholdWork thresholds;
  OccupationWork occupations;
  QueryWork queries;
  int smallestCellShown = 10;  // The report withholds counts of fewer people than this.
  ReportFront report{};

  bool operator==(const Project&) const = default;
};

}  // namespace greenline
