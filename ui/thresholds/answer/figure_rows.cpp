#include "ui/thresholds/answer/figure_rows.h"

#include <QCoreApplication>

#include "core/analysis/shortlist.h"
#include "core/analysis/wording.h"
#include "core/base/format.h"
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

FigureRow countRow(const QString& name, const QString& explanation, double RuleFigures::*count) {
  return {.name = name,
          .explanation = explanation,
          .text = [count](const Assessment& rule) { return toQt(formatCount(rule.figures.*count)); },
          .sameForCurrent = count != &RuleFigures::selected};
}

}  // namespace

std::vector<FigureRow> mainRows(const PoolSpec& spec) {
  const QString focus = toQt(focusName(spec));
  constexpr int kLongestName = 14;
  std::vector<FigureRow> rows{
      countRow(FigureText::tr("Selected"), FigureText::tr("How many pass every condition."), &RuleFigures::selected),
      {focus.size() <= kLongestName ? FigureText::tr("Share %1").arg(focus) : FigureText::tr("Focus share"),
       FigureText::tr("The part of those selected who are %1.").arg(focus),
       [](const Assessment& rule) {
         return rule.figures.share ? toQt(formatPercent(*rule.figures.share)) : measureText({});
       }},
      countRow(FigureText::tr("Kept"), FigureText::tr("Selected by both rules."), &RuleFigures::kept),
      countRow(FigureText::tr("Dropped"), FigureText::tr("Selected today, but not by the alternative."),
               &RuleFigures::dropped),
      countRow(FigureText::tr("Added"), FigureText::tr("Selected by the alternative, but not today."),
               &RuleFigures::added),
      {FigureText::tr("Diversity"),
       FigureText::tr("1 when the share is on target, less 0.01 for each point by which it misses."),
       [](const Assessment& rule) { return measureText(rule.figures.diversity); }},
      {.name = FigureText::tr("Similarity"),
       .explanation =
           FigureText::tr("1 when no decision changes, and 0 when the size is outside the range allowed. It can "
                          "look high although many of the selected change: read it with kept, dropped and added."),
       .text = [](const Assessment& rule) { return measureText(rule.figures.similarity); },
       .sameForCurrent = true},
      {FigureText::tr("Missing a score"),
       FigureText::tr("Turned away only because a score that the rule needs is missing."),
       [](const Assessment& rule) { return toQt(formatCount(rule.missing.turnedAway)); }, false}};
  if (!spec.outcome.empty()) {
    rows.push_back({FigureText::tr("Mean outcome"),
                    FigureText::tr("The mean of %1 among those selected. Yes counts as 1.").arg(toQt(spec.outcome)),
                    [](const Assessment& rule) { return measureText(rule.meanOutcome); }, false});
  }
  return rows;
}

std::vector<FigureRow> comparisonRows(const Analysis& analysis) {
  const auto yesOrNo = [](bool yes) { return yes ? FigureText::tr("yes") : FigureText::tr("no"); };
  std::vector<FigureRow> rows = mainRows(analysis.request.pool);
  const auto add = [&](const QString& name, std::function<QString(const Assessment&)> text) {
    rows.push_back({.name = name, .text = std::move(text)});
  };
  add(FigureText::tr("Meets the target"), [=](const Assessment& rule) { return yesOrNo(rule.meetsTarget); });
  add(FigureText::tr("Size allowed"), [=](const Assessment& rule) { return yesOrNo(rule.figures.withinSize); });
  add(FigureText::tr("Share's interval"),
      [](const Assessment& rule) { return rule.interval ? toQt(formatShareRange(*rule.interval)) : measureText({}); });
  if (analysis.unseen) {
    add(FigureText::tr("Share on unseen rows"), [](const Assessment& rule) {
      return rule.unseen && rule.unseen->figures.share ? toQt(formatPercent(*rule.unseen->figures.share))
                                                       : measureText({});
    });
  }
  for (const std::size_t group : shortlistOf(analysis.current.groups).places) {
    add(FigureText::tr("Impact ratio: %1").arg(toQt(analysis.current.groups[group].name)),
        [group](const Assessment& rule) { return decimalText(rule.groups[group].impactRatio, 2); });
  }
  return rows;
}

}  // namespace greenline
