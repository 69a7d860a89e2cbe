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

// Gives the paper's two scores, as in "diversity 0.950 · similarity 0.938". Only a target has a diversity of its own.
std::string paperScoresPhrase(const Request& request, const RuleFigures& rule);

}  // namespace greenline
