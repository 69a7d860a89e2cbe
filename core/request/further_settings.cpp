#include "core/request/further_settings.h"

#include <algorithm>
#include <initializer_list>

#include "core/request/aim.h"

namespace greenline {
namespace {

std::size_t howMany(std::initializer_list<bool> conditions) {
  return std::ranges::count(conditions, true);
}

}  // namespace

FurtherSettings furtherSettingsOf(const Request& request) {
  const Limits& set = request.limits;
  const PoolSpec& spec = request.pool;
  return {
      .rows =
          spec.filters.size() + howMany({!spec.weight.empty(), !spec.probability.empty(), !spec.currentColumn.empty()}),
      .goal = spec.alsoGroups.size() +
              howMany({aimsNearTarget(request) && request.goal.measure != GoalSpec().measure,
                       set.minImpactRatio && !aimsAtImpactRatio(request), !set.exemptSmallGroups,
                       set.minOutcome.has_value(), set.maxOutcome.has_value(), request.aim.best != Objective::Similar}),
      .limits = howMany({!set.requirement.isEveryone(), set.maxConditions.has_value(), set.maxDropped.has_value(),
                         set.maxChanged.has_value()}),
      .numbers = set.cutoffs.size() + set.units.size() + howMany({set.mixStep != Limits().mixStep}),
      .search = howMany({request.similarity != Request().similarity, request.effort != Effort()})};
}

}  // namespace greenline
