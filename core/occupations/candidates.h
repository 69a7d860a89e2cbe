#pragma once

#include <vector>

#include "core/model/ranking.h"
#include "core/occupations/occupation_data.h"

namespace greenline {

// Says whether a path is so long that its ends are seldom substitutes: 6 steps or more in the SOC.
bool isDistantPath(int steps, const Hierarchy& hierarchy);

// Returns every occupation, in the order of the workforce table, as seen from the current one. None has a diversity.
std::vector<Candidate> candidatesAround(int current, const OccupationData& data, const OccupationRequest& request);

}  // namespace greenline
