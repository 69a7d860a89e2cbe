#include <fmt/format.h>

#include <algorithm>

#include "core/report/parts.h"

namespace greenline {

void addMethodAndLimits(Report& report, const std::vector<Workspace>& parts, int smallest) {
  const auto about = [&](Workspace part, const std::string& text) {
    if (std::ranges::count(parts, part) > 0) report.say(text);
  };
  report.heading("Method and limits", 1);
  report.heading("Method");
  report.say(
      "Greenline looks for the criteria most like the current one whose results are diverse enough, following "
      "“Algorithmic greenlining” by Borgs, Chayes, Haghtalab, Kalai and Vitercik. With a target, diversity is 1 when "
      "the focus group's share is on the target, and 0.01 less for each percentage point by which it misses.");
  about(Workspace::Thresholds,
        "A missing or blank value fails the condition that tests it. The search is over the forms of rule that the "
        "question lists, and is exact: unless this report says that it was stopped, no such rule on the scores "
        "searched that keeps to the goal and the limits is more similar to the current one, or has a better outcome if "
        "that was asked for. Z is the pooled "
        "two-proportion test, and Fisher's exact test is "
        "two-sided. Neither is given for survey weights or other fractional counts.");
  about(Workspace::Occupations,
        "Two occupations are the more similar, the fewer steps lie between them in the classification or, "
        "where O*NET's relatedness is used, the earlier one comes on the other's list. A search of several occupations "
        "counts each once, weighted by its workers.");
  about(Workspace::Queries,
        "A query is the more similar, the earlier it comes among the current query's related searches. Its share is "
        "taken over its first 50 labelled results, and has a 95% Wilson interval.");

  report.heading("Limits");
  report.say(
      "This report lists alternatives to review. It does not say that any criterion should or may be used. Group data "
      "guided the search; whether a criterion may be chosen that way depends on the jurisdiction, and is a question "
      "for counsel. The goal is the analyst's choice.");
  about(Workspace::Thresholds,
        "A similar rule need not predict success as well as the current one. The figures are about those who applied "
        "under the current rule, and a new rule may change who applies. The best rule usually sits at the edge of the "
        "goal, so it can miss on new applicants. The tests take no account of how many groups and rules were tried.");
  about(Workspace::Occupations,
        "Occupations that are near in a classification may still need different skills. A workforce's shares need not "
        "be those of the people who would apply, and those of small occupations are noisy.");
  about(Workspace::Queries,
        "Labels record what a labeller perceived, and search results change over time and from one user to another.");

  if (std::ranges::count(parts, Workspace::Thresholds) == 0) return;
  report.heading("Small cells");
  if (smallest < 2) return report.say("Nothing is withheld. Small counts in this report may identify people.");
  report.say(fmt::format(
      "A count of fewer than {} applicants is withheld, and so is every total, rate, test or point in a chart from "
      "which it could be worked out, including by subtracting one rule's figures from another's. A withheld figure is "
      "therefore not always a small one. This holds within this report; two reports on the same people may reveal "
      "more together. Where a ratio or a share is withheld, the report gives a range that holds it if it can. An "
      "internal "
      "copy, which the analyst can write, has every figure.",
      smallest));
}

}  // namespace greenline
