#include "core/rule/editing/routes.h"

#include <algorithm>

#include "core/base/text.h"

namespace greenline {
namespace {

// `Conditions` is a route, which may be const.
template <typename Conditions>
auto cutoffsIn(Conditions& route, const RuleNode& quantity) {
  std::vector<decltype(route.data())> found;
  for (auto& condition : route) {
    forEachCondition(condition, [&](auto& test) {
      if (test.kind == NodeKind::Cutoff && sameQuantity(test.parts.front(), quantity)) found.push_back(&test);
    });
  }
  return found;
}

RuleNode* nodeAt(std::vector<Route>& routes, const CutoffSpot& spot) {
  if (spot.route >= routes.size()) return nullptr;
  const std::vector<RuleNode*> found = cutoffsIn(routes[spot.route], spot.quantity);
  return spot.occurrence < found.size() ? found[spot.occurrence] : nullptr;
}

}  // namespace

std::vector<Route> routesOf(const Rule& rule) {
  RuleNode tree = treeOf(rule);
  if (tree.kind == NodeKind::All) return {std::move(tree.parts)};
  std::vector<Route> routes;
  for (RuleNode& route : tree.kind == NodeKind::Any ? std::span(tree.parts) : std::span(&tree, 1)) {
    const bool hasSeveral = route.kind == NodeKind::All && !route.isEveryone();
    routes.push_back(hasSeveral ? std::move(route.parts) : Route{route});
  }
  return routes;
}

Rule ruleOfRoutes(std::vector<Route> routes) {
  std::vector<RuleNode> tests;
  for (Route& route : routes) {
    if (!route.empty()) tests.push_back(joinTests(NodeKind::All, std::move(route)));
  }
  return tests.empty() ? Rule() : ruleOf(joinTests(NodeKind::Any, std::move(tests)));
}

bool sameQuantity(const RuleNode& first, const RuleNode& second) {
  return first.isColumn() && second.isColumn() ? sameName(first.column, second.column) : first == second;
}

std::vector<PlacedCutoff> cutoffsOn(const Rule& rule, const RuleNode& quantity) {
  const std::vector<Route> routes = routesOf(rule);
  std::vector<PlacedCutoff> cutoffs;
  for (std::size_t route = 0; route < routes.size(); ++route) {
    std::size_t occurrence = 0;
    for (const RuleNode* test : cutoffsIn(routes[route], quantity))
      cutoffs.push_back({{quantity, route, occurrence++}, test->comparison, test->number});
  }
  return cutoffs;
}

std::optional<PlacedCutoff> cutoffAt(const Rule& rule, const CutoffSpot& spot) {
  std::vector<Route> routes = routesOf(rule);
  const RuleNode* test = nodeAt(routes, spot);
  return test ? std::optional(PlacedCutoff{spot, test->comparison, test->number}) : std::nullopt;
}

void putTest(std::vector<Route>& routes, const CutoffSpot& spot, RuleNode test) {
  if (RuleNode* old = nodeAt(routes, spot)) {
    *old = std::move(test);
  } else {
    routes[std::min(spot.route, routes.size() - 1)].push_back(std::move(test));
  }
}

Rule withCutoff(const Rule& rule, const CutoffSpot& spot, Comparison comparison, double cutoff) {
  std::vector<Route> routes = routesOf(rule);
  putTest(routes, spot, cutoffNode(spot.quantity, comparison, cutoff));
  return ruleOfRoutes(std::move(routes));
}

Rule withoutCutoff(const Rule& rule, const CutoffSpot& spot) {
  std::vector<Route> routes = routesOf(rule);
  const RuleNode* test = nodeAt(routes, spot);
  if (test == nullptr) return rule;
  Route& route = routes[spot.route];
  const auto place = std::ranges::find_if(route, [test](const RuleNode& condition) { return &condition == test; });
  if (place != route.end()) route.erase(place);
  return ruleOfRoutes(std::move(routes));
}

RuleNode placesAmongTheRest(Route route, std::size_t top) {
  RuleNode places = route[top];
  route[top] = places.parts.front();
  places.parts.front() = joinTests(NodeKind::All, std::move(route));
  return places;
}

std::optional<RuleNode> placesAt(const Rule& rule, const CutoffSpot& spot) {
  if (rule.isPlain() || cutoffAt(rule, spot)) return std::nullopt;
  const std::vector<Route> routes = routesOf(rule);
  for (const RuleNode& test : routes[std::min(spot.route, routes.size() - 1)]) {
    if (test.kind == NodeKind::Top && test.column.empty() && sameQuantity(test.parts[1], spot.quantity)) return test;
  }
  return std::nullopt;
}

Rule withTestReplaced(const Rule& rule, const RuleNode& old, const RuleNode& test) {
  RuleNode tree = treeOf(rule);
  forEachNode(tree, [&](RuleNode& node) {
    if (node == old) node = test;
  });
  return ruleOf(std::move(tree));
}

Rule withoutColumn(const Rule& rule, std::string_view column) {
  std::vector<Route> routes = routesOf(rule);
  for (Route& route : routes) std::erase_if(route, [column](const RuleNode& test) { return mentions(test, column); });
  return ruleOfRoutes(std::move(routes));
}

Rule withDirection(const Rule& rule, std::string_view column, Direction direction) {
  std::vector<Route> routes = routesOf(rule);
  for (Route& route : routes) {
    for (RuleNode* test : cutoffsIn(route, columnNode(std::string(column)))) {
      if (directionOf(test->comparison) != direction) test->comparison = inclusiveComparison(direction);
    }
  }
  return ruleOfRoutes(std::move(routes));
}

}  // namespace greenline
