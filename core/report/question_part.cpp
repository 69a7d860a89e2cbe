#include <fmt/format.h>

#include "core/analysis/wording.h"
#include "core/base/format.h"
#include "core/report/parts.h"
#include "core/thresholds/similarity.h"

namespace greenline {
namespace {

std::string listOf(const std::vector<std::string>& items, std::string_view separator = ", ") {
  return fmt::format("{}", fmt::join(items, separator));
}

std::string spanOf(Range range) {
  if (range.low == range.high) return formatNumber(range.low);
  return formatNumber(range.low) + " to " + formatNumber(range.high);
}

std::string scoresSearched(const Request& request) {
  const PoolSpec spec = completePoolSpec(request);
  const std::string lower =
      spec.lowerIsBetter.empty() ? "" : " (lower is better in " + listOf(spec.lowerIsBetter) + ")";
  return listOf(spec.scores) + lower;
}

std::string targetText(const Findings& findings) {
  if (!findings.goal) return "The focus group's share of the pool, which is withheld.";
  const Goal& goal = *findings.goal;
  return fmt::format("{}{}, with a minimum diversity of {}: shares of {} qualify.", formatPercent(goal.target()),
                     findings.request.goal.target ? "" : " (the group's share of the pool)",
                     formatNumber(goal.minDiversity()), formatShareRange(goal.band()));
}

std::string filtersText(const PoolSpec& pool) {
  std::vector<std::string> filters;
  filters.reserve(pool.filters.size());
  for (const Filter& filter : pool.filters) filters.push_back(filter.column + " = " + filter.value);
  return listOf(filters, "; ");
}

std::string limitsText(const Request& request) {
  const Limits& limits = request.limits;
  std::vector<std::string> parts;
  if (limits.maxConditions) parts.push_back(fmt::format("Conditions: at most {}.", *limits.maxConditions));
  for (const CutoffLimit& cutoff : limits.cutoffs) {
    if (cutoff.step) parts.push_back(fmt::format("{} moves in steps of {}.", cutoff.score, formatNumber(*cutoff.step)));
    if (cutoff.range)
      parts.push_back(fmt::format("The cutoff on {} is held at {}.", cutoff.score, spanOf(*cutoff.range)));
  }
  if (limits.minImpactRatio) {
    parts.push_back(fmt::format("Every group's impact ratio is at least {}{}.", formatNumber(*limits.minImpactRatio),
                                limits.exemptSmallGroups ? ", except for groups under 2% of the pool" : ""));
  }
  if (limits.minOutcome) {
    parts.push_back(
        fmt::format("The mean of {} is at least {}.", request.pool.outcome, formatNumber(*limits.minOutcome)));
  }
  return listOf(parts, " ");
}

std::string holdoutText(const Checks& checks) {
  if (!checks.holdout) return {};
  return fmt::format(
      "{:g}% of the rows, drawn at random (seed {}). Unless it says otherwise, a figure is about the rest.",
      100 * *checks.holdout, checks.seed);
}

}  // namespace

void addQuestion(Report& report, const Findings& findings) {
  const Request& request = findings.request;
  const PoolSpec& pool = request.pool;
  ReportTable facts = factsTable("The question");
  const auto state = [&facts](const char* name, const std::string& value) {
    if (!value.empty()) facts.rows.push_back({name, value});
  };
  state("Current rule", findings.rules.front().name);
  state("Focus group", pool.probability.empty()
                           ? fmt::format("{} in the column {}", listOf(pool.focus, " or "), pool.group)
                           : "By the probability in the column " + pool.probability);
  state("Compared with", pool.compare.empty() ? "Everyone else" : listOf(pool.compare));
  state("Target share", targetText(findings));
  state("Scores searched", scoresSearched(request));
  state("Number selected",
        request.limits.seats ? spanOf(*request.limits.seats) : spanOf(request.limits.size) + " times as many as now");
  state("Other limits", limitsText(request));
  state("Similarity", std::string(similarityMeasure(request.similarity).description()));
  state("Only rows with", filtersText(pool));
  state("Weights", pool.weight);
  state("Outcome", pool.outcome);
  state("Held out", holdoutText(request.checks));
  report.heading("The question");
  report.add(std::move(facts));
}

}  // namespace greenline
