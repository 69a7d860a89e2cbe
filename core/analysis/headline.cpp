#include "core/analysis/headline.h"

#include <fmt/format.h>

#include <cmath>
#include <functional>

#include "core/analysis/verdict.h"
#include "core/base/format.h"
#include "core/request/aim.h"
#include "core/request/names.h"

namespace greenline {
namespace {

constexpr const char* kNoFigure = "–";

class HeadlineWriter {
 public:
  HeadlineWriter(const Pool& pool, const Request& request, const RuleFigures& current,
                 const std::optional<RuleFigures>& alternative)
      : pool_(pool), request_(request), current_(current), alternative_(alternative) {}

  HeadlineFigure selected() const {
    const std::string everyone = formatPeople(pool_.totalWeight());
    const std::optional<double> holdout = request_.checks.holdout;
    return compared(
        "Selected", [](const RuleFigures& rule) { return formatPeople(rule.selected); },
        holdout ? fmt::format("of {}, with {} held out", everyone, formatPercent(*holdout, 0)) : "of " + everyone,
        holdout ? "How many pass the rule. The rows that are held out are not counted." : "How many pass the rule.");
  }

  HeadlineFigure share() const {
    const PoolSpec& spec = request_.pool;
    const std::string people =
        formatPeople(current_.focus) + (alternative_ ? " → " + formatPeople(alternative_->focus) : "");
    return compared(
        focusLabel(spec), [](const RuleFigures& rule) { return rule.share ? formatPercent(*rule.share) : kNoFigure; },
        "people: " + people,
        fmt::format("The part of those selected who are {}. In the whole pool it is {}.", focusPhrase(spec),
                    formatPercent(pool_.focusShare())));
  }

  HeadlineFigure lowestRatio() const {
    const double least = leastImpactRatio(request_).value_or(kUsualMinImpactRatio);
    return compared(
        "Lowest impact ratio",
        [least](const RuleFigures& rule) {
          return rule.lowestImpactRatio ? formatRatio(*rule.lowestImpactRatio, least) : kNoFigure;
        },
        "1.00 means equal rates",
        "The lowest rate at which any group is selected, divided by the highest. 0.80 is a common benchmark.");
  }

  HeadlineFigure changes() const {
    HeadlineFigure figure{
        .name = "Decisions changed",
        .explanation = "The dropped are selected today but not by the alternative, and the added the other way round."};
    if (!alternative_) return figure;
    // The parts must add up, even when they are sums of weights.
    const bool tiny = alternative_->changed < 1;
    figure.after = formatPeople(tiny ? alternative_->changed
                                     : std::round(alternative_->dropped) + std::round(alternative_->added));
    figure.detail =
        fmt::format("{} dropped, {} added", formatPeople(alternative_->dropped), formatPeople(alternative_->added));
    return figure;
  }

  HeadlineFigure outcome() const {
    const bool isRate = pool_.outcomeIsYesOrNo;
    const std::string& name = request_.pool.outcome;
    return compared(
        name,
        [isRate](const RuleFigures& rule) {
          return !rule.meanOutcome ? kNoFigure
                 : isRate          ? formatPercent(*rule.meanOutcome)
                                   : formatMean(*rule.meanOutcome);
        },
        isRate ? "yes, among the selected" : "mean of the selected",
        fmt::format("The outcome {}, among those selected who have one.", name));
  }

 private:
  HeadlineFigure compared(std::string name, const std::function<std::string(const RuleFigures&)>& text,
                          std::string detail, std::string explanation) const {
    return {std::move(name), text(current_), alternative_ ? text(*alternative_) : "", std::move(detail),
            std::move(explanation)};
  }

  const Pool& pool_;
  const Request& request_;
  const RuleFigures& current_;
  const std::optional<RuleFigures>& alternative_;
};

}  // namespace

std::string formatPeople(double people) {
  return formatCount(people < 1 ? people : std::round(people));
}

std::vector<HeadlineFigure> headlineOf(const Pool& pool, const Request& request, const RuleFigures& current,
                                       const std::optional<RuleFigures>& alternative) {
  const HeadlineWriter writer(pool, request, current, alternative);
  std::vector<HeadlineFigure> figures{writer.selected()};
  if (pool.hasFocus) figures.push_back(writer.share());
  if (leastImpactRatio(request) || current.lowestImpactRatio) figures.push_back(writer.lowestRatio());
  figures.push_back(writer.changes());
  if (!pool.outcomes.empty()) figures.push_back(writer.outcome());
  return figures;
}

std::string paperScoresPhrase(const RuleFigures& rule) {
  const std::string similarity = fmt::format("similarity {:.3f}", rule.similarity);
  return rule.diversity ? fmt::format("diversity {:.3f} · {}", *rule.diversity, similarity) : similarity;
}

std::optional<NearerGoal> nearerGoalFor(const Request& request, const Goal& goal, const RuleFigures& rule,
                                        const RuleFigures& current) {
  if (rule.unmet.empty() || !limitsBroken(goal, rule).empty()) return std::nullopt;
  const std::optional<double> figure = goal.isImpactRatio() ? rule.lowestImpactRatio : rule.share;
  const std::optional<double> today = goal.isImpactRatio() ? current.lowestImpactRatio : current.share;
  if (!figure || !today) return std::nullopt;
  const bool isAbove = !goal.isImpactRatio() && *figure > goal.band().high;
  const double steps = goal.isImpactRatio() ? 100 : 1000;
  const double level = (isAbove ? std::ceil(*figure * steps - 1e-9) : std::floor(*figure * steps + 1e-9)) / steps;
  if (isAbove ? level >= *today : level <= *today) return std::nullopt;
  if (goal.isImpactRatio()) return NearerGoal{request.aim, level, formatRatio(level)};
  NearerGoal nearer{request.aim, request.limits.minImpactRatio, formatPercent(level)};
  nearer.aim.minShare = isAbove ? std::nullopt : std::optional(level);
  nearer.aim.maxShare = isAbove ? std::optional(level) : std::nullopt;
  return nearer;
}

}  // namespace greenline
