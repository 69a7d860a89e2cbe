#pragma once

#include <cstddef>
#include <optional>
#include <string_view>
#include <vector>

#include "core/rule/rule.h"

namespace greenline {

// A route is a list of conditions that must all hold, and a rule takes whoever passes any of its routes.
using Route = std::vector<RuleNode>;

// There is always at least one route. Only the rule that selects everyone has an empty one.
std::vector<Route> routesOf(const Rule& rule);
// An empty route is dropped.
Rule ruleOfRoutes(std::vector<Route> routes);

// Points at a cutoff, or at where one would be added. It holds good while the rule's numbers change.
struct CutoffSpot {
  RuleNode quantity;  // This is a column or a formula.
  std::size_t route = 0;
  std::size_t occurrence = 0;  // A route can have several cutoffs on one quantity.

  bool operator==(const CutoffSpot&) const = default;
};

struct PlacedCutoff {
  CutoffSpot spot;
  Comparison comparison = Comparison::AtLeast;
  double cutoff = 0;
};

bool sameQuantity(const RuleNode& first, const RuleNode& second);
// Lists the cutoffs on one quantity, however deep in `and`, `or` and `at least`.
std::vector<PlacedCutoff> cutoffsOn(const Rule& rule, const RuleNode& quantity);
std::optional<PlacedCutoff> cutoffAt(const Rule& rule, const CutoffSpot& spot);

// Puts a test in the place of the cutoff, or adds it to the route if there is none.
void putTest(std::vector<Route>& routes, const CutoffSpot& spot, RuleNode test);
Rule withCutoff(const Rule& rule, const CutoffSpot& spot, Comparison comparison, double cutoff);
// A cutoff that is part of a larger condition stays.
Rule withoutCutoff(const Rule& rule, const CutoffSpot& spot);

// Turns a route into its one Top, for which only those who meet the route's other conditions compete.
RuleNode placesAmongTheRest(Route route, std::size_t top);
// Finds the Top whose places run out on the spot's quantity, if the route has one and no cutoff at the spot.
std::optional<RuleNode> placesAt(const Rule& rule, const CutoffSpot& spot);
Rule withTestReplaced(const Rule& rule, const RuleNode& old, const RuleNode& test);

// Drops every condition of every route that mentions the column.
Rule withoutColumn(const Rule& rule, std::string_view column);
// Turns round the cutoffs on the column that point the other way.
Rule withDirection(const Rule& rule, std::string_view column, Direction direction);

}  // namespace greenline
