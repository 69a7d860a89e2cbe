#pragma once

#include <optional>

#include "core/suggest/suggest.h"
#include "ui/charts/frontier/frontier_data.h"

namespace greenline {

FrontierData thresholdFrontier(const ThresholdAnswer& answer, const Request& request);
// Returns the rule behind the id of a point from thresholdFrontier().
const RuleFigures& ruleOfPoint(const ThresholdAnswer& answer, int id);
// Returns nothing for a rule that selects nobody.
std::optional<FrontierPoint> pointOfRule(const RuleFigures& figures, const Request& request);

}  // namespace greenline
