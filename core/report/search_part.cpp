#include <fmt/format.h>

#include <algorithm>

#include "core/analysis/form_wording.h"
#include "core/analysis/wording.h"
#include "core/base/format.h"
#include "core/base/text.h"
#include "core/report/parts.h"
#include "core/request/aim.h"
#include "core/request/edits.h"
#include "core/request/forms.h"
#include "core/request/options.h"
#include "core/rule/text/printer.h"

namespace greenline {
namespace {

constexpr std::size_t kMostColumnsNamed = 60;

std::string betterPhrase(const Request& request) {
  if (request.aim.best == Objective::Similar) return "is more similar to the current rule";
  return fmt::format("has a {} average {}", request.aim.best == Objective::HighestOutcome ? "higher" : "lower",
                     request.pool.outcome);
}

std::string scoresPhrase(const Request& request) {
  std::vector<std::string> tests;
  for (const RuleNode& test : contextTests(request.limits)) tests.push_back(displayText(test));
  return listOfNames(searchedScores(request)) +
         (tests.empty() ? "" : " (with or without " + listOfNames(tests, " or ") + ")");
}

std::string namesOrNone(std::vector<std::string> names) {
  if (names.empty()) return "None.";
  if (const std::size_t count = names.size(); count > kMostColumnsNamed) {
    names.resize(kMostColumnsNamed);
    names.push_back(fmt::format("{} more", count - kMostColumnsNamed));
  }
  return listOfNames(names) + ".";
}

// The question's own words for the limits are used, so that the two tables cannot disagree.
std::string statedIn(const Findings& findings, std::string_view rowName) {
  for (const std::vector<std::string>& row : stateQuestion({findings.request, findings.goal})) {
    if (row.front() == rowName) return row.back();
  }
  return {};
}

std::string progressText(const SearchRecord& search) {
  if (search.finished) return "Yes. Every rule of these forms was either tried or shown to be no better.";
  if (search.finishedForms.empty() || search.stoppedForms.empty()) return "No. It was stopped, or ran out of time.";
  return fmt::format("Only for {}. For {} it was stopped, or ran out of time.", allOfForms(search.finishedForms),
                     allOfForms(search.stoppedForms));
}

}  // namespace

std::string searchConclusion(const Findings& findings) {
  const Request& request = findings.request;
  const SearchRecord& search = findings.search;
  if (!search.finished) return "The search did not finish, so a better rule of the forms searched may exist.";
  const std::string rules = fmt::format("{}no {} on {}", request.checks.holdout ? "in the rows searched, " : "",
                                        anyOfForms(search.finishedForms), scoresPhrase(request));
  const std::string qualifies =
      fmt::format("meets the {}{} within the limits", aimsNearTarget(request) ? "target" : "goal",
                  request.checks.robust ? " with the safety margin" : "");
  if (search.result == SearchRecord::Result::NoneQualifies)
    return fmt::format("The search finished: {} {}.", rules, qualifies);
  if (search.result == SearchRecord::Result::CurrentIsBest) {
    return fmt::format("The search finished: the current selection already {}, and {} that does so is better.",
                       qualifies, rules);
  }
  return fmt::format(
      "The search finished, and no better rule of these forms exists: {} that {} {} than {}.", rules, qualifies,
      betterPhrase(request),
      search.bestLabel.empty() ? "the one found" : fmt::format("the rule listed as “{}”", search.bestLabel));
}

void addSearchPart(Report& report, const Findings& findings) {
  const SearchRecord& search = findings.search;
  const std::optional<double>& holdout = findings.request.checks.holdout;
  ReportTable facts = factsTable("What was searched");
  facts.filing = ReportTable::Filing::Last;
  const std::string limits = statedIn(findings, "Other limits");
  facts.rows = {
      {"Conclusion", searchConclusion(findings)},
      {"Search finished", progressText(search)},
      {"Forms searched", statedIn(findings, "Forms searched")},
      {"Forms not searched", fmt::format("All other shapes of rule, such as {}“two of three tests”.",
                                         search.omittedForms.empty() ? "" : allOfForms(search.omittedForms) + ", or ")},
      {"Scores searched", namesOrNone(searchedScores(findings.request))},
      {"Columns not searched", namesOrNone(search.omittedColumns)},
      {"Limits", fmt::format("Number selected: {}.{}{}", statedIn(findings, "Number selected"),
                             limits.empty() ? "" : " ", limits)},
      {"Rows searched", holdout ? fmt::format("All that were used, less the {} held out.", formatPercent(*holdout, 0))
                                : "All that were used."}};
  facts.note =
      "The conclusion is about these applicants, forms, scores and limits alone. It says nothing of other columns, or "
      "of "
      "measures that the file lacks. No rule may use a column that says who is in which group.";
  report.heading("What was searched, and what was not");
  report.add(std::move(facts));
}

}  // namespace greenline
