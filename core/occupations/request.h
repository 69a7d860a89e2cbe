#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/model/goal.h"
#include "core/model/occupation_detail.h"
#include "core/model/pins.h"
#include "core/table/data_source.h"

namespace greenline {

struct OccupationRequest {
  std::string occupation;  // This is a title or a code.
  std::string focus = "women";
  GoalSpec goal;
  std::optional<int> greatestDistance;
  double minWorkers = 0;
  Nearness nearness = Nearness::Path;
  bool noMorePreparation = false;  // This leaves out higher job zones than the current one's, if O*NET is loaded.

  bool operator==(const OccupationRequest&) const = default;
};

// An empty source stands for the built-in table.
struct OccupationWork {
  DataSource hierarchy;
  DataSource workforce;
  DataSource titles;
  OccupationRequest request;
  std::string substitute;           // The user is looking at this substitute.
  std::vector<std::string> pinned;  // These are searched together with the current occupation.
  DataSource onet{};                // Only its path counts. Neither this nor the wage table is built in.
  DataSource wages{};
  std::vector<ShelvedPins> shelved{};

  bool operator==(const OccupationWork&) const = default;
};

}  // namespace greenline
