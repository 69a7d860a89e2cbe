#include <algorithm>
#include <cmath>

#include "core/base/error.h"
#include "core/base/format.h"
#include "core/request/aim.h"
#include "core/request/edits.h"
#include "core/request/flag_values.h"
#include "core/request/forms.h"
#include "core/request/names.h"
#include "core/request/options/lists.h"

namespace greenline {
namespace {

std::string spanText(Range range) {
  if (range.low == range.high) return formatNumber(range.low);
  return formatNumber(range.low) + " to " + formatNumber(range.high);
}

Range& sizeIn(Limits& limits) {
  return limits.seats ? *limits.seats : limits.size;
}

// The multiple is rounded outwards, so that it works when it is typed in.
template <bool Larger>
std::string adviseOnSize(const LoosenedResult& result) {
  const double hundredths = 100 * result.selected / result.selectedToday;
  return fmt::format("Allow a {} to {}, or {:.2f} times as many as now.",
                     Larger ? "larger selection: up" : "smaller selection: down", formatCount(result.selected),
                     (Larger ? std::ceil(hundredths) : std::floor(hundredths)) / 100);
}

Option sizeOption() {
  const auto state = [](const StatedQuestion& question) {
    const Limits& limits = question.request.limits;
    if (limits.seats) return spanText(*limits.seats);
    return (limits.size == Range{1, 1} ? "Exactly" : spanText(limits.size) + " times") + " as many as now";
  };
  const auto allowMore = [](Limits& limits, double selectedToday, double everyone) {
    sizeIn(limits).high = std::max(sizeIn(limits).high, limits.seats ? everyone : everyone / selectedToday);
  };
  const auto allowFewer = [](Limits& limits, double, double) { sizeIn(limits).low = 0; };
  return {placeOf<&Limits::size>("size"),
          {.name = "--size",
           .value = "LOW:HIGH",
           .help = "How many an alternative may select, as multiples of now (default: 1:2)",
           .excludes = "--seats"},
          {QuestionRow::Size, state},
          {{LimitKind::LargerSize, "larger_size", allowMore, adviseOnSize<true>},
           {LimitKind::SmallerSize, "smaller_size", allowFewer, adviseOnSize<false>}}};
}

Option conditionsOption() {
  const auto state = [](const StatedQuestion& question) {
    const std::optional<int> most = question.request.limits.maxConditions;
    return most ? fmt::format("Conditions: at most {}.", *most) : "";
  };
  // Routes have a limit even when none is set, so for them it is raised by one.
  const auto drop = [](Limits& limits, double, double) {
    const int most = mostConditionsOf(limits, RuleForm::Routes);
    const bool raised = isSearched(limits, RuleForm::Routes) && most >= kUsualRouteConditions;
    limits.maxConditions = raised ? std::optional(most + 1) : std::nullopt;
  };
  const auto advise = [](const LoosenedResult& result) {
    return fmt::format("Raise the most conditions to {}.", result.conditions);
  };
  return {placeOf<&Limits::maxConditions>("max_conditions"),
          {"--max-conditions",
           "N",
           "The most conditions in an alternative (default: 3 for routes, else no limit)",
           {0, 1'000'000}},
          {QuestionRow::Limits, state},
          {{LimitKind::Conditions, "conditions", drop, advise}}};
}

Option stepOption() {
  const auto read = [](Request& request, const std::string& text) {
    const auto [score, value] = assignmentOfFlag("--step", text, "sat=10");
    const std::optional<double> step = parseNumber(value);
    if (!step || *step <= 0) throw UsageError(fmt::format("--step needs a number above 0, not \"{}\".", value));
    setCutoffLimit(request.limits, {score, step, cutoffLimitOn(request.limits, score).range});
  };
  const auto state = [](const StatedQuestion& question) {
    std::vector<std::string> steps;
    for (const CutoffLimit& limit : question.request.limits.cutoffs) {
      if (limit.step) steps.push_back(fmt::format("{} moves in steps of {}.", limit.score, formatNumber(*limit.step)));
    }
    return joined(steps, " ");
  };
  const auto drop = [](Limits& limits, double, double) {
    for (CutoffLimit& limit : limits.cutoffs) limit.step.reset();
  };
  const auto advise = [](const LoosenedResult&) -> std::string { return "Allow cutoffs between the steps."; };
  return {placeOf<&Limits::cutoffs>("cutoffs"),
          {.name = "--step",
           .value = "COL=STEP",
           .help = "Put that score's cutoff on a multiple of the step",
           .read = read},
          {QuestionRow::Limits, state},
          {{LimitKind::Steps, "steps", drop, advise}}};
}

Option rangeOption() {
  const auto read = [](Request& request, const std::string& text) {
    const auto [score, value] = assignmentOfFlag("--range", text, "gpa=3:3.5");
    setCutoffLimit(request.limits, {score, cutoffLimitOn(request.limits, score).step, rangeOfFlag("--range", value)});
  };
  const auto state = [](const StatedQuestion& question) {
    std::vector<std::string> ranges;
    for (const CutoffLimit& limit : question.request.limits.cutoffs) {
      if (limit.range)
        ranges.push_back(fmt::format("The cutoff on {} is held at {}.", limit.score, spanText(*limit.range)));
    }
    return joined(ranges, " ");
  };
  const auto drop = [](Limits& limits, double, double) {
    for (CutoffLimit& limit : limits.cutoffs) limit.range.reset();
  };
  const auto advise = [](const LoosenedResult&) -> std::string {
    return "Free the cutoffs that are locked or held in a range.";
  };
  return {placeOf<&Limits::cutoffs>(""),
          {.name = "--range",
           .value = "COL=LOW:HIGH",
           .help = "Require a cutoff on that score, in the range; equal ends lock it",
           .read = read},
          {QuestionRow::Limits, state},
          {{LimitKind::Ranges, "ranges", drop, advise}}};
}

Option impactRatioOption() {
  const auto state = [](const StatedQuestion& question) -> std::string {
    const Request& request = question.request;
    return request.limits.minImpactRatio && !aimsAtImpactRatio(request)
               ? "Every group's " + impactRatioPhrase(request) + "."
               : "";
  };
  const auto drop = [](Limits& limits, double, double) { limits.minImpactRatio.reset(); };
  const auto advise = [](const LoosenedResult&) -> std::string { return "Lower or drop the minimum impact ratio."; };
  return {.place = placeOf<&Limits::minImpactRatio>("min_impact_ratio"),
          .flag = {"--min-impact-ratio", "RATIO",
                   "The least selection rate of any group, over the highest (default as the goal: 0.8)"},
          .statement = {QuestionRow::Limits, state},
          .loosenings = {{LimitKind::ImpactRatio, "impact_ratio", drop, advise}},
          .needsRole = &PoolSpec::group};
}

Option requirementOption() {
  const auto state = [](const StatedQuestion& question) {
    const Rule& rule = question.request.limits.requirement;
    return rule.isEveryone() ? "" : fmt::format("Everyone selected must pass {}.", displayRule(rule));
  };
  const auto drop = [](Limits& limits, double, double) { limits.requirement = {}; };
  const auto advise = [](const LoosenedResult&) -> std::string { return "Loosen or drop the requirement."; };
  return {placeOf<&Limits::requirement>("requirement"),
          {"--require", "RULE", "A rule that everyone selected must also pass, such as 'lsat >= 25'"},
          {QuestionRow::Limits, state},
          {{LimitKind::Requirement, "requirement", drop, advise}}};
}

Option droppedOption() {
  const auto state = [](const StatedQuestion& question) -> std::string {
    const std::optional<double> most = question.request.limits.maxDropped;
    if (!most) return {};
    return *most == 0 ? "Everyone selected today is kept." : fmt::format("Dropped: at most {}.", formatCount(*most));
  };
  const auto drop = [](Limits& limits, double, double) { limits.maxDropped.reset(); };
  const auto advise = [](const LoosenedResult&) -> std::string {
    return "Allow more of those selected today to be dropped.";
  };
  return {placeOf<&Limits::maxDropped>("max_dropped"),
          {"--max-dropped", "N", "The most of those selected today that may be dropped; 0 keeps them all"},
          {QuestionRow::Limits, state},
          {{LimitKind::Dropped, "dropped", drop, advise}}};
}

Option changedOption() {
  const auto state = [](const StatedQuestion& question) {
    const std::optional<double> most = question.request.limits.maxChanged;
    return most ? fmt::format("Decisions changed: at most {}.", formatCount(*most)) : "";
  };
  const auto drop = [](Limits& limits, double, double) { limits.maxChanged.reset(); };
  const auto advise = [](const LoosenedResult&) -> std::string { return "Allow more decisions to change."; };
  return {placeOf<&Limits::maxChanged>("max_changed"),
          {"--max-changed", "N", "The most decisions that may change"},
          {QuestionRow::Limits, state},
          {{LimitKind::Changed, "changed", drop, advise}}};
}

}  // namespace

std::vector<Option> limitOptions() {
  return {sizeOption(),
          {placeOf<&Limits::seats>("seats"), {"--seats", "MIN:MAX", "The same in absolute numbers"}},
          conditionsOption(),
          stepOption(),
          rangeOption(),
          impactRatioOption(),
          {placeOf<&Limits::exemptSmallGroups>("exempt_small_groups"),
           {"--include-small-groups", "", "Hold groups under 2% of the pool to that ratio too"}},
          requirementOption(),
          droppedOption(),
          changedOption()};
}

}  // namespace greenline
