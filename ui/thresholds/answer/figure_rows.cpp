#include "ui/thresholds/answer/figure_rows.h"

#include <QCoreApplication>

#include "core/analysis/brief.h"
#include "core/analysis/shortlist.h"
#include "core/analysis/verdict.h"
#include "core/analysis/wording.h"
#include "core/base/format.h"
#include "core/request/aim.h"
#include "ui/common/text.h"

namespace greenline {
namespace {

// This type only lends tr() to the free functions below.
struct FigureText {
  Q_DECLARE_TR_FUNCTIONS(FigureRows)
};

QString measureText(std::optional<double> value) {
  return decimalText(value, 3);
}

FigureRow countRow(const QString& name, double RuleFigures::*count) {
  return {name, [count](const Assessment& rule) { return toQt(formatPeople(rule.figures.*count)); }};
}

FigureRow shareRow(const PoolSpec& spec) {
  const QString focus = toQt(focusLabel(spec));
  constexpr int kLongestName = 14;
  return {focus.size() <= kLongestName ? FigureText::tr("Share %1").arg(focus) : FigureText::tr("Focus share"),
          [](const Assessment& rule) { return percentText(rule.figures.share); }};
}

QString goalIntervalText(const Goal& goal, const Assessment& rule, bool allowsForSearch) {
  if (const std::optional<Estimate>& ratio = rule.lowestRatio; goal.isImpactRatio())
    return ratio ? toQt(formatRatioRange(allowsForSearch ? ratio->uniform : ratio->ordinary)) : measureText({});
  const std::optional<Range>& shares = allowsForSearch ? rule.interval : rule.ordinaryInterval;
  return shares ? toQt(formatShareRange(*shares)) : measureText({});
}

FigureRow lowestRatioRow(double minimum) {
  return {FigureText::tr("Lowest ratio"),
          [minimum](const Assessment& rule) { return ratioText(rule.figures.lowestImpactRatio, minimum); }};
}

std::vector<FigureRow> mainRows(const Request& request) {
  std::vector<FigureRow> rows{countRow(FigureText::tr("Selected"), &RuleFigures::selected)};
  if (!aimsAtImpactRatio(request)) rows.push_back(shareRow(request.pool));
  if (const std::optional<double> least = leastImpactRatio(request)) rows.push_back(lowestRatioRow(*least));
  rows.push_back(countRow(FigureText::tr("Kept"), &RuleFigures::kept));
  rows.push_back(countRow(FigureText::tr("Dropped"), &RuleFigures::dropped));
  rows.push_back(countRow(FigureText::tr("Added"), &RuleFigures::added));
  if (aimsNearTarget(request))
    rows.push_back(
        {FigureText::tr("Diversity"), [](const Assessment& rule) { return measureText(rule.figures.diversity); }});
  rows.push_back(
      {FigureText::tr("Similarity"), [](const Assessment& rule) { return measureText(rule.figures.similarity); }});
  rows.push_back({FigureText::tr("Missing a score"),
                  [](const Assessment& rule) { return toQt(formatPeople(rule.missing.turnedAway)); }});
  if (!request.pool.outcome.empty())
    rows.push_back(
        {FigureText::tr("Mean outcome"), [](const Assessment& rule) { return meanText(rule.figures.meanOutcome); }});
  return rows;
}

}  // namespace

QString goalText(const Goal& goal, const RuleFigures& rule) {
  return goal.isImpactRatio() ? ratioText(rule.lowestImpactRatio, goal.minDiversity()) : percentText(rule.share);
}

std::vector<FigureRow> comparisonRows(const Analysis& analysis) {
  const auto yesOrNo = [](bool yes) { return yes ? FigureText::tr("yes") : FigureText::tr("no"); };
  std::vector<FigureRow> rows = mainRows(analysis.request);
  const auto add = [&](const QString& name, std::function<QString(const Assessment&)> text) {
    rows.push_back({.name = name, .text = std::move(text)});
  };
  const Goal& goal = analysis.answer.goal;
  add(FigureText::tr("Meets the %1").arg(toQt(goalNoun(goal))),
      [=](const Assessment& rule) { return yesOrNo(rule.meetsTarget); });
  add(FigureText::tr("Limits broken"), [goal](const Assessment& rule) {
    const std::vector<LimitKind> broken = limitsBroken(goal, rule.figures);
    return broken.empty() ? FigureText::tr("none") : toQt(limitsNamed(goal, broken));
  });
  for (const bool allowsForSearch : {true, false}) {
    add(allowsForSearch ? FigureText::tr("Interval, allowing for a search")
                        : FigureText::tr("Interval, if fixed in advance"),
        [goal, allowsForSearch](const Assessment& rule) { return goalIntervalText(goal, rule, allowsForSearch); });
  }
  if (analysis.unseen) {
    add(goal.isImpactRatio() ? FigureText::tr("Ratio on unseen rows") : FigureText::tr("Share on unseen rows"),
        [goal](const Assessment& rule) { return goalText(goal, rule.unseen ? rule.unseen->figures : RuleFigures()); });
  }
  for (const std::size_t group : shortlistOf(analysis.current.groups).places) {
    add(FigureText::tr("Impact ratio: %1")
            .arg(toQt(groupLabel(analysis.request.pool.group, analysis.current.groups[group].name))),
        [group](const Assessment& rule) { return ratioText(rule.groups[group].impactRatio); });
  }
  for (std::size_t column = 0; column < analysis.current.furtherGroups.size(); ++column) {
    const std::vector<GroupFigures>& groups = analysis.current.furtherGroups[column];
    for (const std::size_t group : shortlistOf(groups).places) {
      add(FigureText::tr("Impact ratio: %1")
              .arg(toQt(groupLabel(analysis.request.pool.alsoGroups[column], groups[group].name))),
          [column, group](const Assessment& rule) { return ratioText(rule.furtherGroups[column][group].impactRatio); });
    }
  }
  return rows;
}

}  // namespace greenline
