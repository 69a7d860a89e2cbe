#include "core/analysis/brief.h"

#include <fmt/format.h>

#include <cmath>
#include <functional>

#include "core/analysis/samples.h"
#include "core/analysis/verdict.h"
#include "core/base/count_of.h"
#include "core/base/files.h"
#include "core/base/format.h"
#include "core/request/aim.h"
#include "core/request/names.h"

namespace greenline {
namespace {

constexpr const char* kNoFigure = "–";

class BriefWriter {
 public:
  BriefWriter(const Pool& pool, const Request& request, const RuleFigures& current,
              const std::optional<RuleFigures>& alternative)
      : pool_(pool), request_(request), current_(current), alternative_(alternative) {}

  BriefFigure selected() const {
    const std::string everyone = formatPeople(pool_.totalWeight());
    const std::optional<double> holdout = request_.checks.holdout;
    return compared(
        "Selected", [](const RuleFigures& rule) { return formatPeople(rule.selected); },
        holdout ? fmt::format("of {}, with {} held out", everyone, formatPercent(*holdout, 0)) : "of " + everyone,
        holdout ? "How many pass the rule. The rows that are held out are not counted." : "How many pass the rule.");
  }

  BriefFigure share() const {
    const PoolSpec& spec = request_.pool;
    const std::string people =
        formatPeople(current_.focus) + (alternative_ ? " → " + formatPeople(alternative_->focus) : "");
    return compared(
        focusLabel(spec), [](const RuleFigures& rule) { return rule.share ? formatPercent(*rule.share) : kNoFigure; },
        "people: " + people,
        fmt::format("The part of those selected who are {}. In the whole pool it is {}.", focusPhrase(spec),
                    formatPercent(pool_.focusShare())));
  }

  BriefFigure lowestRatio() const {
    const double least = leastImpactRatio(request_).value_or(kUsualMinImpactRatio);
    return compared(
        "Lowest impact ratio",
        [least](const RuleFigures& rule) {
          return rule.lowestImpactRatio ? formatRatio(*rule.lowestImpactRatio, least) : kNoFigure;
        },
        "1.00 means equal rates",
        "The lowest rate at which any group is selected, divided by the highest. 0.80 is a common benchmark.");
  }

  BriefFigure changes() const {
    BriefFigure figure{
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

  BriefFigure outcome() const {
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
  BriefFigure compared(std::string name, const std::function<std::string(const RuleFigures&)>& text, std::string detail,
                       std::string explanation) const {
    return {std::move(name), text(current_), alternative_ ? text(*alternative_) : "", std::move(detail),
            std::move(explanation)};
  }

  const Pool& pool_;
  const Request& request_;
  const RuleFigures& current_;
  const std::optional<RuleFigures>& alternative_;
};

}  // namespace

std::string nameOfData(const ThresholdWork& work) {
  const DataSource& source = work.data;
  const Sample* sample = sampleOf(source);
  std::string name = sample ? sample->title : textOf(pathOf(source.path).filename());
  if (!source.options.sheet.empty()) name += " (" + source.options.sheet + ")";
  if (!source.appended.empty()) name += " and " + countOf(source.appended.size(), "more file");
  for (const Filter& filter : work.request.pool.filters) name += ", " + filter.column + " = " + filter.value;
  return name;
}

std::string formatPeople(double people) {
  return formatCount(people < 1 ? people : std::round(people));
}

std::vector<BriefFigure> answerInBrief(const Pool& pool, const Request& request, const RuleFigures& current,
                                       const std::optional<RuleFigures>& alternative) {
  const BriefWriter writer(pool, request, current, alternative);
  std::vector<BriefFigure> figures{writer.selected()};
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

std::optional<Request> withGoalEasedTo(const RuleFigures& rule, Request request, const Goal& goal,
                                       const RuleFigures& current) {
  if (rule.unmet.empty() || !limitsBroken(goal, rule).empty() || !rule.diversity) return std::nullopt;
  const auto roundedDown = [](double value) { return std::floor(value * 1000 + 1e-9) / 1000; };
  if (goal.isImpactRatio()) {
    request.limits.minImpactRatio = roundedDown(*rule.diversity);
  } else if (goal.hasTarget()) {
    request.goal.minDiversity = roundedDown(*rule.diversity);
  } else if (*rule.share > goal.band().high) {
    request.aim.maxShare = -roundedDown(-*rule.share);
  } else {
    request.aim.minShare = roundedDown(*rule.share);
  }
  const Goal eased = goalOf(request, goal.target());
  const std::optional<double> today = goal.isImpactRatio() ? current.lowestImpactRatio : current.share;
  return today && eased.isMetBy(eased.diversity(*today)) ? std::nullopt : std::optional(request);
}

}  // namespace greenline
