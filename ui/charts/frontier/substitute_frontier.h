#pragma once

#include <optional>

#include "core/model/ranking.h"
#include "ui/charts/frontier/frontier_data.h"

namespace greenline {

// Diversity against path length or position. A point's id is its index in `answer.candidates`.
FrontierData substituteFrontier(const Substitutes& answer);
// Empty for a candidate with no figure.
std::optional<FrontierPoint> pointOfCandidate(const Substitutes& answer, const Candidate& candidate);

}  // namespace greenline
