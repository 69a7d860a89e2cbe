#pragma once

#include "core/model/ranking.h"
#include "core/occupations/occupation_data.h"
#include "core/occupations/tree_figures.h"

namespace greenline {

// The answer lists the related occupations that meet the target, and those no farther away that are more diverse than
// the current one. Throws UsageError for a title that names no single occupation or for relatedness without O*NET, and
// DataError for an unknown focus group.
Substitutes substituteOccupations(const OccupationData& data, const OccupationRequest& request);
// Reads the tables first.
Substitutes substituteOccupations(const OccupationWork& work, const Monitor& monitor = {});

}  // namespace greenline
