#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/pool/figures.h"
#include "core/request/work.h"

namespace greenline {

// Holds one figure of the answer in whole people or percentages, under today's rule and under the alternative.
struct BriefFigure {
  std::string name;
  std::string before;  // This is empty for a figure that only compares the two rules.
  std::string after;   // This is empty with no alternative.
  std::string detail;
  std::string explanation;

  bool operator==(const BriefFigure&) const = default;
};

// Lists the figures in the order in which they are read. The outcome and the share are there only if the pool has them.
std::vector<BriefFigure> answerInBrief(const Pool& pool, const Request& request, const RuleFigures& current,
                                       const std::optional<RuleFigures>& alternative);

// Names the files and the rows that are kept, as in "ricci.csv, Position = Lieutenant".
std::string nameOfData(const ThresholdWork& work);

// Rounds a sum of weights to whole people, unless it is under one.
std::string formatPeople(double people);

// Gives the paper's two scores, as in "diversity 0.950 · similarity 0.938".
std::string paperScoresPhrase(const RuleFigures& rule);

// Eases the goal until the rule just meets it. Returns nothing if the rule breaks a limit too, or if today's rule would
// then meet it as well.
std::optional<Request> withGoalEasedTo(const RuleFigures& rule, Request request, const Goal& goal,
                                       const RuleFigures& current);

}  // namespace greenline
