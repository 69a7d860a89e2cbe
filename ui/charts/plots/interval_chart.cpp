#include "ui/charts/plots/interval_chart.h"

#include <QFontMetricsF>
#include <algorithm>
#include <cmath>

#include "core/analysis/wording.h"
#include "core/base/format.h"
#include "core/request/names.h"
#include "ui/charts/canvas/axes.h"
#include "ui/charts/plots/rules_caption.h"
#include "ui/common/text.h"

namespace greenline {

void IntervalChart::setRules(const Analysis& analysis, const std::vector<const Assessment*>& alternatives) {
  rows_.clear();
  const Goal& goal = analysis.answer.goal;
  isRatio_ = goal.isImpactRatio();
  const auto add = [&](const QString& name, const Assessment& rule, bool current) {
    const QString counts = selectsText(rule.figures, analysis.request.pool);
    if (const std::optional<Estimate>& ratio = rule.lowestRatio; isRatio_ && ratio) {
      rows_.push_back({name, counts, current, ratio->value, ratio->uniform, ratio->ordinary,
                       rule.unseen ? rule.unseen->figures.lowestImpactRatio : std::nullopt});
    }
    if (isRatio_ || !rule.figures.share) return;
    rows_.push_back({name, counts, current, *rule.figures.share, *rule.interval, *rule.ordinaryInterval,
                     rule.unseen ? rule.unseen->figures.share : std::nullopt});
  };
  add(tr("Current: %1").arg(toQt(currentName(analysis.request))), analysis.current, true);
  for (const Assessment* rule : alternatives) add(toQt(displayRule(rule->figures.rule)), *rule, false);
  band_ = goal.band();
  bandName_ = goal.hasTarget() ? tr("Target") : tr("Goal");
  axisName_ = isRatio_ ? tr("Lowest impact ratio")
                       : tr("Share of those selected (%1)").arg(toQt(focusLabel(analysis.request.pool)));
  subtitle_ = tr("Intervals at %1% confidence. %2")
                  .arg(QString::number(100 * analysis.request.checks.confidence),
                       toQt(targetSentence(analysis.request, analysis.answer.goal)));
  updateGeometry();
  plotChanged();
}

QString IntervalChart::title() const {
  return isRatio_ ? tr("Where the lowest impact ratio lies among all applicants like these")
                  : tr("Where the share lies among all applicants like these");
}

QString IntervalChart::textOf(double share) const {
  return isRatio_ ? ratioText(share, band_.low) : percentText(share);
}

QString IntervalChart::textOf(Range shares) const {
  return toQt(isRatio_ ? formatRatioRange(shares) : formatShareRange(shares));
}

ChartTable IntervalChart::figures() const {
  ChartTable table{{tr("Rule"), isRatio_ ? axisName_ : tr("Share"), tr("Allowing for the search"),
                    tr("If fixed in advance"), tr("Unseen")}};
  for (const Row& row : rows_) {
    table.rows.push_back({row.name, textOf(row.share), textOf(row.uniform), textOf(row.ordinary),
                          row.unseenShare ? textOf(*row.unseenShare) : QString()});
  }
  return table;
}

QSize IntervalChart::figureSize() const {
  return {960, std::max(400, 200 + 64 * static_cast<int>(rows_.size()))};
}

QSize IntervalChart::sizeHint() const {
  const double lines = 6 + 2.8 * static_cast<double>(std::max<std::size_t>(2, rows_.size()));
  return {420, static_cast<int>(lines * screenStyle().lineHeight())};
}

std::vector<LegendEntry> IntervalChart::legend(const ChartStyle& style) const {
  std::vector<LegendEntry> entries = {{isRatio_ ? tr("Ratio here") : tr("Share here"), Mark::Dot, style.alternative},
                                      {tr("Allowing for the search"), Mark::Line, style.alternative},
                                      {tr("If fixed in advance"), Mark::Box, translucent(style.alternative, 0.35)},
                                      {bandName_, Mark::Box, translucent(style.focus, 0.25)}};
  if (std::ranges::any_of(rows_, [](const Row& row) { return row.unseenShare.has_value(); })) {
    entries.push_back({tr("On unseen rows"), Mark::Diamond, style.warning});
  }
  return entries;
}

// The range covers everything that is drawn and the target band, or only the band's start if it runs on to 100%.
Range IntervalChart::shownShares() const {
  Range shares{band_.low, band_.high < 1 ? band_.high : band_.low};
  for (const Row& row : rows_) {
    const double unseen = row.unseenShare.value_or(row.share);
    shares = {std::min({shares.low, row.uniform.low, unseen}), std::max({shares.high, row.uniform.high, unseen})};
  }
  const double padding = 0.06 * (shares.high - shares.low) + 1e-3;
  return {std::max(0.0, shares.low - padding), std::min(1.0, shares.high + padding)};
}

void IntervalChart::paintRow(QPainter& painter, const QRectF& lane, const Row& row, const ChartStyle& style) const {
  const Scale scale{shownShares(), lane.left(), lane.right()};
  const QColor colour = row.current ? style.current : style.alternative;
  const double line = style.lineHeight();
  const double y = lane.center().y() + line / 2;
  const auto at = [&](double share, double offset = 0) { return QPointF(scale.pixelOf(share), y + offset); };

  const QString figures = tr("%1 (%2)").arg(textOf(row.share), textOf(row.uniform));
  const double figuresWidth = QFontMetricsF(style.font).horizontalAdvance(figures) + 12;
  const QRectF caption(lane.left(), y - line - 8, lane.width(), line);
  paintText(painter, caption.adjusted(0, 0, -figuresWidth, 0), Qt::AlignLeft, row.name, style.font, style.ink);
  paintText(painter, caption, Qt::AlignRight, figures, style.font, style.muted);

  painter.fillRect(QRectF(at(row.ordinary.low, -5), at(row.ordinary.high, 5)), translucent(colour, 0.35));
  painter.setPen(QPen(colour, 2, Qt::SolidLine, Qt::FlatCap));
  painter.drawLine(at(row.uniform.low), at(row.uniform.high));
  for (const double end : {row.uniform.low, row.uniform.high}) painter.drawLine(at(end, -4), at(end, 4));
  paintMark(painter, at(row.share), row.current ? Mark::Square : Mark::Dot, colour, style);
  if (row.unseenShare) paintMark(painter, at(*row.unseenShare, 8), Mark::Diamond, style.warning, style);
}

QRectF IntervalChart::plotWithin(const QRectF& area, const ChartStyle& style) {
  const double line = style.lineHeight();
  return area.adjusted(line, 0, -line, -2 * line - 6);
}

QString IntervalChart::toolTipAt(QPointF position) const {
  const QRectF plot = plotWithin(screenArea(), screenStyle());
  const auto count = static_cast<double>(rows_.size());
  const double at = std::floor((position.y() - plot.top()) / plot.height() * count);
  if (at < 0 || at >= count) return {};
  const Row& row = rows_[static_cast<std::size_t>(at)];
  return tr("%1\n%2\nAllowing for the search: %3\nIf fixed in advance: %4")
      .arg(row.name, row.counts, textOf(row.uniform), textOf(row.ordinary));
}

void IntervalChart::paintPlot(QPainter& painter, const QRectF& area, const ChartStyle& style) const {
  const QRectF plot = plotWithin(area, style);
  const Scale scale{shownShares(), plot.left(), plot.right()};
  painter.fillRect(QRectF(QPointF(scale.pixelOf(band_.low), plot.top()),
                          QPointF(scale.pixelOf(std::min(band_.high, scale.values.high)), plot.bottom())),
                   style.band);
  paintBottomAxis(painter, plot, scale, style, isRatio_ ? TickFormat::Number : TickFormat::Percent);
  paintText(painter, area, Qt::AlignHCenter | Qt::AlignBottom, axisName_, style.font, style.muted);
  QRectF lane = plot;
  lane.setHeight((plot.height() - 8) / static_cast<double>(std::max<std::size_t>(1, rows_.size())));
  for (const Row& row : rows_) {
    paintRow(painter, lane, row, style);
    lane.translate(0, lane.height());
  }
}

}  // namespace greenline
