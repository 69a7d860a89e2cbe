#pragma once

#include <optional>

#include "core/suggest/suggest.h"
#include "ui/charts/frontier/frontier_data.h"

namespace greenline {

// The objective is the change from the current rule, or the mean outcome if the best rule is chosen by that.
enum class Across { Objective, Change, MeanOutcome };

FrontierData thresholdFrontier(const ThresholdAnswer& answer, const Request& request, Across across = Across::Objective,
                               FrontierUnits units = FrontierUnits::People);
// Returns the rule behind the id of a point from thresholdFrontier().
const RuleFigures& ruleOfPoint(const ThresholdAnswer& answer, int id);
// Returns nothing for a rule that selects nobody, or has no mean to be placed by.
std::optional<FrontierPoint> pointOfRule(const RuleFigures& figures, const Request& request,
                                         Across across = Across::Objective,
                                         FrontierUnits units = FrontierUnits::People);

}  // namespace greenline
