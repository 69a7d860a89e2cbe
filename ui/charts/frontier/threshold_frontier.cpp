#include "ui/charts/frontier/threshold_frontier.h"

#include <algorithm>

#include "core/analysis/wording.h"
#include "core/base/format.h"
#include "ui/charts/frontier/frontier_chart.h"
#include "ui/common/text.h"

namespace greenline {

std::optional<FrontierPoint> pointOfRule(const RuleFigures& figures, const Request& request) {
  if (!figures.diversity || !figures.share) return std::nullopt;
  const auto count = [](double value) { return toQt(formatCount(value)); };
  return FrontierPoint{
      .x = figures.similarity,
      .diversity = *figures.diversity,
      .name = toQt(displayRule(figures.rule)),
      .detail = FrontierChart::tr("Selects %1, %2 %3\nKeeps %4, drops %5, adds %6")
                    .arg(count(figures.selected), toQt(formatPercent(*figures.share)), toQt(focusName(request.pool)),
                         count(figures.kept), count(figures.dropped), count(figures.added))};
}

FrontierData thresholdFrontier(const ThresholdAnswer& answer, const Request& request) {
  FrontierData data{
      .title = FrontierChart::tr("Alternatives to %1").arg(toQt(currentName(request))),
      .subtitle = FrontierChart::tr("Diversity compares the %1 share of those selected with a target of %2.")
                      .arg(toQt(focusName(request.pool)), toQt(formatPercent(answer.goal.target()))),
      .xTitle = FrontierChart::tr("Similarity to the current rule"),
      .minDiversity = answer.goal.minDiversity(),
      .current = pointOfRule(answer.current, request),
      .currentName = FrontierChart::tr("Current rule")};
  if (data.current) {
    data.current->x = 1;  // This holds even if the rule's own size is outside the range asked for.
    data.current->name = toQt(currentName(request));
  }
  if (answer.status == Status::TimeLimit) {
    data.subtitle += u' ' + FrontierChart::tr("The search was stopped early: better rules may exist.");
  }
  if (answer.frontierTolerance > 0) {
    data.subtitle +=
        u' ' + FrontierChart::tr("The frontier is exact to within %1.").arg(answer.frontierTolerance, 0, 'g', 2);
  }

  // Long rules would cover the chart, so of those only the first suggestions are spelt out.
  constexpr int kLongestMinorLabel = 48;
  const auto isFeatured = [&](const RuleFigures& figures) {
    const auto first = answer.suggestions.begin();
    const auto end = first + std::min<std::ptrdiff_t>(2, std::ssize(answer.suggestions));
    return figures == answer.closest || std::find(first, end, figures) != end;
  };
  int id = 0;
  const auto add = [&](std::vector<FrontierPoint>& points, const RuleFigures& figures, bool labelled) {
    if (std::optional<FrontierPoint> point = pointOfRule(figures, request)) {
      point->id = id;
      point->labelled = labelled && (isFeatured(figures) || point->name.size() <= kLongestMinorLabel);
      points.push_back(*point);
    }
    ++id;
  };
  // A label on each of hundreds of points would bury the line: the last has one, and a few on the way.
  const std::size_t count = answer.frontier.size();
  const std::size_t stride = (count + 3) / 4;
  for (std::size_t index = 0; index < count; ++index) {
    add(data.frontier, answer.frontier[index], (count - 1 - index) % stride == 0);
  }
  for (const RuleFigures& figures : answer.suggestions) add(data.suggestions, figures, true);
  if (answer.closest) {
    add(data.suggestions, *answer.closest, true);
    data.suggestionsName = FrontierChart::tr("Closest to the target");
  }
  return data;
}

const RuleFigures& ruleOfPoint(const ThresholdAnswer& answer, int id) {
  auto index = static_cast<std::size_t>(id);
  if (index < answer.frontier.size()) return answer.frontier[index];
  index -= answer.frontier.size();
  return index < answer.suggestions.size() ? answer.suggestions[index] : answer.closest.value();
}

}  // namespace greenline
