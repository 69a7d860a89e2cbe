#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "core/pool/figures.h"

namespace greenline {

// Says what one route of a rule brings. Counts are sums of weights.
struct RouteFigures {
  Rule route;
  double selected = 0;
  double alone = 0;  // These pass no other route.
  double aloneInFocus = 0;

  bool operator==(const RouteFigures&) const = default;
};

// Counting what each route adds takes a pass over all the others.
inline constexpr std::size_t kMostRoutesCounted = 12;

// Holds the score at which a number of places runs out.
struct LastPlace {
  RuleNode top;
  double score = 0;

  bool operator==(const LastPlace&) const = default;
};

// Holds what there is to say of a rule's parts.
struct RuleDetails {
  std::vector<RouteFigures> routes;  // This is empty for a rule of one route, or of more than kMostRoutesCounted.
  double addedByTies = 0;
  std::vector<LastPlace> lastPlaces;  // Places within each school run out at no one score, and are not listed.
  // These warn of such things as a value that no row has, where the pool's own notices do not.
  std::vector<std::string> notices;
};

// `figures` are the rule's on this pool.
RuleDetails detailsOf(const Pool& pool, const Request& request, const RuleFigures& figures);
// Returns the same condition with about as many places as reach this score.
RuleNode withPlacesUpTo(const Pool& pool, RuleNode top, double score);
// Puts cutoffs at those scores in the stead of the places. It is for drawing, since it forgets how ties are broken.
Rule withPlacesAsCutoffs(const Rule& rule, const std::vector<LastPlace>& lastPlaces);
// Returns the rule without each of its routes in turn, for those that detailsOf counts.
std::vector<Rule> withoutEachRoute(const Rule& rule);

}  // namespace greenline
