#pragma once

#include <optional>
#include <vector>

#include "core/pool/figures.h"
#include "core/statistics/cohorts.h"
#include "core/statistics/fragility.h"
#include "core/statistics/groups.h"

namespace greenline {

// A rule on the held-out rows or the second file.
struct UnseenFigures {
  RuleFigures figures;
  std::optional<Range> interval;  // The ordinary one, which is valid here: the search never saw these rows.
  bool meetsTarget = false;
};

// Everything that is said about one rule. What depends on a share is unset when nobody is selected.
struct Assessment {
  RuleFigures figures;
  bool meetsTarget = false;

  std::optional<Range> interval;          // Holds for all rules at once, so also for the one that was picked.
  std::optional<Range> ordinaryInterval;  // Holds for a rule fixed in advance.
  double effectiveSelected = 0;           // How many independent people the selected are worth.
  std::optional<Fragility> fragility;

  // Every rule of an analysis lists the same groups in the same order.
  std::vector<GroupFigures> groups;
  std::vector<GroupFigures> intersections;  // With Checks::secondGroup.
  std::vector<Harm> harms;                  // Against the current rule, when this one helps the focus group.

  MissingScores missing;
  std::optional<double> meanOutcome;
  std::optional<CohortSummary> cohorts;
  std::optional<UnseenFigures> unseen;
};

}  // namespace greenline
