#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/pool/figures.h"

namespace greenline {

// Holds one figure of the answer in whole people or percentages, under today's rule and under the alternative.
struct HeadlineFigure {
  std::string name;
  std::string before;  // This is empty for a figure that only compares the two rules.
  std::string after;   // This is empty with no alternative.
  std::string detail;
  std::string explanation;

  bool operator==(const HeadlineFigure&) const = default;
};

// Lists the figures in the order in which they are read. The outcome and the share are there only if the pool has them.
std::vector<HeadlineFigure> headlineOf(const Pool& pool, const Request& request, const RuleFigures& current,
                                       const std::optional<RuleFigures>& alternative);

// Rounds a sum of weights to whole people, unless it is under one.
std::string formatPeople(double people);

// Gives the paper's two scores, as in "diversity 0.950 · similarity 0.938".
std::string paperScoresPhrase(const RuleFigures& rule);

// Holds a goal that a rule would meet, though it misses the one that was asked for.
struct NearerGoal {
  Aim aim;
  std::optional<double> minImpactRatio;
  std::string level;  // This is "1.7%" or "0.62", say.
};
// Returns nothing unless the goal is all that the rule misses, and it comes nearer to that than today's rule does.
std::optional<NearerGoal> nearerGoalFor(const Request& request, const Goal& goal, const RuleFigures& rule,
                                        const RuleFigures& current);

}  // namespace greenline
