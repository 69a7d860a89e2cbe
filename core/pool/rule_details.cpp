#include "core/pool/rule_details.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "core/pool/pool_rule.h"
#include "core/rule/editing/routes.h"

namespace greenline {
namespace {

RuleNode asCutoff(const LastPlace& last) {
  return joinTests(NodeKind::All, {last.top.parts[0], cutoffNode(last.top.parts[1], last.top.comparison, last.score)});
}

}  // namespace

std::vector<Rule> withoutEachRoute(const Rule& rule) {
  const std::vector<Route> routes = routesOf(rule);
  std::vector<Rule> rules;
  for (std::size_t at = 0; routes.size() > 1 && routes.size() <= kMostRoutesCounted && at < routes.size(); ++at) {
    std::vector<Route> others = routes;
    others[at].clear();
    rules.push_back(ruleOfRoutes(std::move(others)));
  }
  return rules;
}

RuleNode withPlacesUpTo(const Pool& pool, RuleNode top, double score) {
  const double reaching = massIn(pool, asCutoff({top, score})).all;
  if (top.percent) {
    const double competing =
        massIn(pool, joinTests(NodeKind::All, {top.parts[0], {NodeKind::Present, {top.parts[1]}}})).all;
    top.number = std::max(1.0, std::round(1000 * reaching / std::max(1.0, competing))) / 10;
  } else {
    // The places are those of the whole pool, of which this may be a part.
    top.number = std::max(1.0, std::round(reaching / pool.totalMass.all * pool.origin->totalWeight));
  }
  return top;
}

Rule withPlacesAsCutoffs(const Rule& rule, const std::vector<LastPlace>& lastPlaces) {
  RuleNode tree = treeOf(rule);
  forEachCondition(tree, [&](RuleNode& test) {
    const auto last = std::ranges::find(lastPlaces, test, &LastPlace::top);
    if (last != lastPlaces.end()) test = asCutoff(*last);
  });
  return ruleOf(std::move(tree));
}

RuleDetails detailsOf(const Pool& pool, const Request& request, const RuleFigures& figures) {
  RuleDetails details;
  if (figures.rule.isPlain()) return details;
  const std::vector<Route> routes = routesOf(figures.rule);
  std::vector<Totals> others;
  for (const Rule& rest : withoutEachRoute(figures.rule)) others.push_back(massIn(pool, treeOf(rest)));
  const double unit = pool.massPerWeight;
  for (std::size_t at = 0; at < others.size(); ++at) {
    const Rule route = ruleOfRoutes({routes[at]});
    // Of two routes, each is all that the other leaves.
    const double selected = others.size() == 2 ? others[1 - at].all : massIn(pool, treeOf(route)).all;
    details.routes.push_back(
        {route, selected / unit, figures.selected - others[at].all / unit, figures.focus - others[at].focus / unit});
  }

  const RuleNode tree = treeOf(figures.rule);
  if (const std::string& crossed = request.checks.secondGroup; mentions(tree, crossed)) {
    details.notices.push_back(
        fmt::format("The rule uses \"{}\", which is also crossed with the groups. If it stands for a group, the rule "
                    "is not the same for everyone.",
                    crossed));
  }
  forEachCondition(tree, [&](const RuleNode& test) {
    if (test.kind != NodeKind::Top) return;
    if (const auto score = pool.leaves->get(pool, test, {})->lastScore) details.lastPlaces.push_back({test, *score});
  });
  // The last place is dragged as a cutoff, whose leaves must be at hand by then.
  readLeavesOf(pool, withPlacesAsCutoffs(figures.rule, details.lastPlaces), {});
  const PoolRule bound(pool, tree);
  for (const std::shared_ptr<const PoolLeaf>& leaf : bound.leaves()) {
    details.addedByTies += leaf->addedByTies;
    for (const std::string& notice : leaf->notices) {
      if (std::ranges::count(pool.notices, notice) + std::ranges::count(details.notices, notice) == 0)
        details.notices.push_back(notice);
    }
  }
  // On a holdout, the rows with no group count as fractions of a person.
  if (pool.massPerWeight == 1) details.addedByTies = std::round(details.addedByTies);
  return details;
}

}  // namespace greenline
