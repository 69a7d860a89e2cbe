#include "ui/charts/frontier/threshold_frontier.h"

#include <algorithm>
#include <cmath>

#include "core/analysis/wording.h"
#include "core/base/format.h"
#include "core/request/aim.h"
#include "core/request/names.h"
#include "ui/charts/frontier/form_names.h"
#include "ui/charts/frontier/frontier_chart.h"
#include "ui/charts/plots/rules_caption.h"
#include "ui/common/text.h"

namespace greenline {
namespace {

constexpr int kLongestMinorLabel = 48;

struct DrawnFrontier {
  std::optional<RuleForm> form;
  const std::vector<RuleFigures>* rules = nullptr;
};

// Where several forms are searched, each has its own curve. Otherwise there is one for the whole answer.
std::vector<DrawnFrontier> frontiersOf(const ThresholdAnswer& answer) {
  std::vector<DrawnFrontier> frontiers;
  for (const FormAnswer& form : answer.forms) {
    if ((answer.interim || answer.forms.size() > 1) && !form.frontier.empty())
      frontiers.push_back({form.form, &form.frontier});
  }
  if (frontiers.empty() && !answer.frontier.empty()) frontiers.push_back({std::nullopt, &answer.frontier});
  return frontiers;
}

std::vector<const RuleFigures*> markedRulesOf(const ThresholdAnswer& answer) {
  std::vector<const RuleFigures*> marked;
  marked.reserve(answer.suggestions.size() + 1);
  for (const RuleFigures& figures : answer.suggestions) marked.push_back(&figures);
  if (answer.simplest && std::ranges::count(answer.suggestions, *answer.simplest) == 0)
    marked.push_back(&*answer.simplest);
  if (answer.closest) marked.push_back(&*answer.closest);
  return marked;
}

// Long rules would cover the chart, so of those only the first suggestions and each form's best are spelt out.
bool isFeatured(const ThresholdAnswer& answer, const RuleFigures& figures) {
  const auto first = answer.suggestions.begin();
  const auto end = first + std::min<std::ptrdiff_t>(answer.forms.size() > 1 ? 1 : 2, std::ssize(answer.suggestions));
  return figures == answer.closest || std::find(first, end, figures) != end ||
         std::ranges::any_of(answer.forms, [&](const FormAnswer& form) { return figures == form.best; });
}

bool plotsOutcome(const Request& request, Across across) {
  return across == Across::MeanOutcome || (across == Across::Objective && request.aim.best != Objective::Similar);
}

// With only a lowest share, the diversity is the share itself.
bool plotsShare(const Request& request) {
  return !aimsAtImpactRatio(request) && request.aim.minShare && request.aim.maxShare.value_or(1) == 1;
}

QString ratioExplained(const Request& request) {
  return FrontierChart::tr(
             "The lowest impact ratio is the lowest selection rate of any group over the highest. Groups: %1.")
      .arg(toQt(groupColumnsName(request.pool)));
}

void describePeopleHeight(FrontierData& data, const Goal& goal, const Request& request) {
  const Range band = goal.band();
  if (goal.isImpactRatio()) {
    data.height = FrontierHeight::Ratio;
    data.band = {goal.minDiversity(), 1};
    data.heightName = FrontierChart::tr("Lowest impact ratio");
    data.bandName = FrontierChart::tr("Goal: at least %1").arg(ratioText(goal.minDiversity()));
    data.subtitle = ratioExplained(request);
    return;
  }
  data.height = FrontierHeight::Percent;
  data.band = {100 * band.low, 100 * band.high};
  data.heightName = FrontierChart::tr("Share of those selected (%1)").arg(toQt(focusLabel(request.pool)));
  data.bandName = FrontierChart::tr("Goal: %1").arg(toQt(formatBand(band)));
}

void describePaperHeight(FrontierData& data, const Goal& goal, const Request& request) {
  const QString focus = toQt(focusLabel(request.pool));
  data.band = {goal.minDiversity(), 1};
  if (goal.isImpactRatio()) {
    data.height = FrontierHeight::Figure;
    data.heightName = FrontierChart::tr("Lowest impact ratio");
    data.bandName = FrontierChart::tr("Meets the goal (%1 or more)").arg(goal.minDiversity());
    data.subtitle = ratioExplained(request);
    return;
  }
  if (!goal.hasTarget()) data.bandName = FrontierChart::tr("Meets the goal (%1)").arg(toQt(formatBand(goal.band())));
  if (plotsShare(request)) {
    data.height = FrontierHeight::Figure;
    data.band = {100 * data.band.low, 100};
    data.heightName = FrontierChart::tr("Share, %");
    data.subtitle = FrontierChart::tr("The share is the %1 part of those selected.").arg(focus);
  } else {
    data.subtitle = FrontierChart::tr("Diversity compares the %1 share of those selected with a target of %2.")
                        .arg(focus, toQt(formatPercent(goal.target())));
  }
}

void describeAcross(FrontierData& data, const Request& request, Across across, FrontierUnits units) {
  if (plotsOutcome(request, across)) {
    data.axis = FrontierAxis::Outcome;
    data.xTitle = FrontierChart::tr("Mean %1 of those selected").arg(toQt(request.pool.outcome));
  } else if (units == FrontierUnits::People) {
    data.axis = FrontierAxis::People;
    data.xTitle = FrontierChart::tr("Decisions changed (dropped + added)");
  } else {
    data.xTitle = FrontierChart::tr("Similarity to the current rule");
  }
}

// The rules are the best there are only on the axis that the search went by.
bool isFrontierOn(FrontierAxis axis, const Request& request) {
  if (request.aim.best != Objective::Similar) return axis == FrontierAxis::Outcome;
  return axis == FrontierAxis::Similarity || (axis == FrontierAxis::People && request.similarity == "overlap");
}

QString readingOf(FrontierAxis axis, const Request& request) {
  if (isFrontierOn(axis, request)) {
    const QString cost = axis == FrontierAxis::Outcome  ? FrontierChart::tr("their mean outcome")
                         : axis == FrontierAxis::People ? FrontierChart::tr("the number of decisions they change")
                                                        : FrontierChart::tr("their similarity");
    return FrontierChart::tr("Each point is a rule. A line joins those that do best for %1.").arg(cost);
  }
  return request.aim.best == Objective::Similar
             ? FrontierChart::tr("Each point is a rule that was chosen for being close to the current one.")
             : FrontierChart::tr("Each point is a rule that was chosen for its mean %1, however much it changes.")
                   .arg(toQt(request.pool.outcome));
}

QString caveatOf(const ThresholdAnswer& answer, bool isFrontier, FrontierUnits units) {
  if (answer.interim) return FrontierChart::tr("The search is still under way: better rules may exist.");
  if (answer.status == Status::TimeLimit)
    return FrontierChart::tr("The search was stopped early: better rules may exist.");
  if (answer.frontierTolerance <= 0 || !isFrontier) return {};
  return units == FrontierUnits::People
             ? FrontierChart::tr("Slightly better rules may lie between the points.")
             : FrontierChart::tr("The frontier is exact to within %1.").arg(answer.frontierTolerance, 0, 'g', 2);
}

std::optional<double> heightOfRule(const RuleFigures& figures, const Request& request, FrontierUnits units) {
  if (!figures.diversity || aimsAtImpactRatio(request)) return figures.diversity;
  if (units == FrontierUnits::Paper) return *figures.diversity * (plotsShare(request) ? 100 : 1);
  return figures.share ? std::optional(100 * *figures.share) : std::nullopt;
}

QString countsOf(const RuleFigures& figures, const Request& request) {
  const auto count = [](double value) { return toQt(formatCount(std::round(value))); };
  return FrontierChart::tr("%1\nKeeps %2, drops %3, adds %4")
      .arg(selectsText(figures, request.pool), count(figures.kept), count(figures.dropped), count(figures.added));
}

}  // namespace

std::optional<FrontierPoint> pointOfRule(const RuleFigures& figures, const Request& request, Across across,
                                         FrontierUnits units) {
  const double change = units == FrontierUnits::People ? figures.changed : figures.similarity;
  const std::optional<double> x = plotsOutcome(request, across) ? figures.meanOutcome : change;
  const std::optional<double> height = heightOfRule(figures, request, units);
  if (!x || !height) return std::nullopt;
  return FrontierPoint{
      .x = *x, .diversity = *height, .name = toQt(displayRule(figures.rule)), .detail = countsOf(figures, request)};
}

FrontierData thresholdFrontier(const ThresholdAnswer& answer, const Request& request, Across across,
                               FrontierUnits units) {
  FrontierData data{.title = FrontierChart::tr("Alternatives to %1").arg(toQt(currentName(request))),
                    .current = pointOfRule(answer.current, request, across, units),
                    .currentName = FrontierChart::tr("Current rule")};
  describeAcross(data, request, across, units);
  (units == FrontierUnits::People ? describePeopleHeight : describePaperHeight)(data, answer.goal, request);
  if (data.current) {
    // This holds even if the rule's own size is outside the range asked for.
    if (data.axis == FrontierAxis::Similarity) data.current->x = 1;
    data.current->name = toQt(currentName(request));
  }
  const bool isFrontier = isFrontierOn(data.axis, request);
  data.subtitle = QStringList{readingOf(data.axis, request), data.subtitle, caveatOf(answer, isFrontier, units)}
                      .join(u' ')
                      .simplified();

  int id = 0;
  const auto add = [&](std::vector<FrontierPoint>& points, const RuleFigures& figures, bool labelled) {
    if (std::optional<FrontierPoint> point = pointOfRule(figures, request, across, units)) {
      point->id = id;
      point->labelled = labelled && (isFeatured(answer, figures) || point->name.size() <= kLongestMinorLabel);
      points.push_back(*point);
    }
    ++id;
  };
  const std::vector<DrawnFrontier> frontiers = frontiersOf(answer);
  for (const auto& [form, rules] : frontiers) {
    FrontierCurve& curve = data.curves.emplace_back();
    if (form) curve = {.name = titleOf(*form), .look = static_cast<int>(*form)};
    curve.joined = isFrontier;
    // A label on each of hundreds of points would bury the line: at most the last and a few others have one.
    const std::size_t stride = (rules->size() + 3) / 4;
    for (std::size_t index = 0; index < rules->size(); ++index)
      add(curve.points, (*rules)[index],
          units == FrontierUnits::Paper && frontiers.size() == 1 && (rules->size() - 1 - index) % stride == 0);
    // A small chart has no legend, so the tooltip names the curve.
    for (FrontierPoint& point : curve.points) point.detail = (curve.name + u'\n' + point.detail).trimmed();
  }
  for (const RuleFigures* figures : markedRulesOf(answer))
    add(data.suggestions, *figures, frontiers.size() < 2 || isFeatured(answer, *figures));
  if (answer.closest) data.suggestionsName = FrontierChart::tr("Closest to the %1").arg(toQt(goalNoun(answer.goal)));
  return data;
}

const RuleFigures& ruleOfPoint(const ThresholdAnswer& answer, int id) {
  auto index = static_cast<std::size_t>(id);
  for (const auto& [form, rules] : frontiersOf(answer)) {
    if (index < rules->size()) return (*rules)[index];
    index -= rules->size();
  }
  return *markedRulesOf(answer).at(index);
}

}  // namespace greenline
