#pragma once

#include <optional>

#include "core/model/ranking.h"
#include "ui/charts/frontier/frontier_data.h"

namespace greenline {

// Plots the share or the diversity against path length or position.
FrontierData substituteFrontier(const Substitutes& answer, FrontierUnits units = FrontierUnits::People);
// Returns nothing for a candidate that has no figure.
std::optional<FrontierPoint> pointOfCandidate(const Substitutes& answer, const Candidate& candidate,
                                              FrontierUnits units = FrontierUnits::People);
std::string nameOfPoint(const Substitutes& answer, int id);

}  // namespace greenline
