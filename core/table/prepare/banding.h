#pragma once

#include <span>
#include <string>
#include <vector>

#include "core/table/prepare/summary.h"

namespace greenline {

// Names the groups that these starts make, lowest first: "under 25", "25 to under 40", "40 and over". Throws
// UsageError unless the starts rise.
std::vector<std::string> bandNames(std::span<const double> starts);

// Proposes a place to cut a column of numbers: 40 for ages, from which US law protects workers, or else a round middle.
double likelyBandStart(const ColumnSummary& column);

}  // namespace greenline
