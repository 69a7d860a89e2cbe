#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/disclosure/group_tabulator.h"
#include "core/disclosure/headline.h"
#include "core/disclosure/outcome_findings.h"
#include "core/disclosure/proxy_findings.h"
#include "core/disclosure/ratio_findings.h"
#include "core/disclosure/search_record.h"
#include "core/distribution/histogram.h"
#include "core/request/work.h"

namespace greenline {

// Holds what may be printed about one rule. Whatever is unset or empty is withheld, or does not apply.
struct RuleFindings {
  std::string label;  // Examples are "Current" and "Pinned 2".
  std::string name;
  std::optional<Rule> rule;         // This is unset for a selection that comes from a column.
  std::optional<Rule> drawnRule{};  // In this, a cutoff stands for each number of places.

  std::optional<double> selected;
  struct Share {
    double focus = 0;
    double share = 0;
    double diversity = 0;
  };
  std::optional<Share> share;
  std::string shareSide;  // Where the share is withheld, this may say how it lies to the goal: "under 28.0%".
  RatioFindings lowestRatio;
  std::optional<bool> meetsGoal;
  std::optional<std::string> limitsBroken;  // This names all but the goal, and is empty text if there are none.
  struct Change {
    double kept = 0;
    double dropped = 0;
    double added = 0;
    double similarity = 0;
  };
  std::optional<Change> change;
  std::optional<double> meanOutcome;
  std::optional<Range> interval;
  std::optional<Range> ordinaryInterval;

  std::string sentence;
  std::vector<std::string> harms;
  std::vector<std::string> warnings;
  std::vector<std::string> cautions;  // These count nobody, and so are never withheld.
  std::string fragility;
  std::string unseen;
  std::string cohorts;
  std::string eachCohort;  // This gives shares only where nothing is withheld.
  bool takesTies = false;

  struct RouteLine {
    std::string name;
    std::optional<Totals> alone;  // These people pass no other route.
  };
  std::vector<RouteLine> routes;

  MergedGroups groups;
  MergedGroups pooled;
  MergedGroups furtherGroups;
  MergedGroups intersections;
  GapSources gapSources;  // A ratio that is withheld is unset.
};

// Holds an analysis with its small cells taken out. The report's text is written from this alone, so none can leak.
struct Findings {
  Request request;  // This is as the user gave it.
  std::string rows;
  std::optional<Goal> goal;
  std::string status;
  std::string robust;
  std::string assumptions;
  std::vector<std::string> advice;
  std::vector<std::string> notices;
  std::vector<std::string> standings;  // These say which rule is the best of each form, and which the simplest.
  std::vector<ProxyFindings> proxies;
  std::vector<ScoreGap> scoreGaps;
  OutcomeFindings outcome;
  SearchRecord search;
  Headline headline;

  // The current rule comes first, then any alternative, those pinned, and the search's other rules.
  std::vector<RuleFindings> rules;
  std::size_t detailed = 0;  // This many rules, up to the last pinned, have group tables.
  bool hasAlternative = false;

  // This holds only the points that may be drawn.
  ThresholdAnswer frontier;
  std::optional<RuleFigures> alternativePoint;
  std::vector<Histogram> histograms;
};

// `smallest` is the fewest people that a figure may be about.
Findings findingsOf(const Analysis& analysis, const ThresholdWork& work, int smallest, const Monitor& monitor = {});

}  // namespace greenline
