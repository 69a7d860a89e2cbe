#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/model/goal.h"
#include "core/table/data_source.h"

namespace greenline {

struct OccupationRequest {
  std::string occupation;  // This is a title or a code.
  std::string focus = "women";
  GoalSpec goal;
  std::optional<int> greatestDistance;
  double minWorkers = 0;

  bool operator==(const OccupationRequest&) const = default;
};

// An empty source stands for the built-in table.
struct OccupationWork {
  DataSource hierarchy;
  DataSource workforce;
  DataSource titles;
  OccupationRequest request;
  std::string substitute;  // The user is looking at this substitute.
  std::vector<std::string> pinned;

  bool operator==(const OccupationWork&) const = default;
};

}  // namespace greenline
