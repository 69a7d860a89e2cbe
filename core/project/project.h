#pragma once

#include <optional>
#include <vector>

#include "core/occupations/request.h"
#include "core/queries/request.h"
#include "core/table/data_source.h"
#include "core/thresholds/request.h"

namespace greenline {

enum class Workspace { Thresholds, Occupations, Queries };

struct ThresholdWork {
  DataSource data;
  DataSource validation;  // A second file to check the rules on; may be empty.
  Request request;
  std::optional<Rule> alternative;  // The one being tried. Unset: the best that the search finds.
  std::vector<Rule> pinned;

  bool operator==(const ThresholdWork&) const = default;
};

// Everything that the user has chosen, and no applicant's row: what undo restores and a project file holds.
struct Project {
  ThresholdWork thresholds;
  OccupationWork occupations;
  QueryWork queries;
  int smallestCellShown = 10;  // In the report.

  bool operator==(const Project&) const = default;
};

}  // namespace greenline
