#include "ui/charts/plots/cohort_chart.h"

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
namespace {

// Beyond this the marks only cover each other, and painting them would hold up the window.
constexpr std::size_t kMostCohortsDrawn = 2000;

QRectF cohortPlot(const QRectF& area, const ChartStyle& style) {
  const double line = style.lineHeight();
  return area.adjusted(leftAxisWidth(style) + line, line / 2, -line / 2, -2 * line - 16);
}

QString cohortShareText(const CohortFigures& cohort) {
  return cohort.share ? toQt(formatPercent(*cohort.share)) : CohortChart::tr("nobody selected");
}

std::size_t drawnCount(const CohortSummary& summary) {
  return std::clamp<std::size_t>(summary.cohorts.size(), 1, kMostCohortsDrawn);
}

double cohortX(const QRectF& plot, const CohortSummary& summary, std::size_t at) {
  return plot.left() + plot.width() * (static_cast<double>(at) + 0.5) / static_cast<double>(drawnCount(summary));
}

}  // namespace

void CohortChart::setCohorts(const Analysis& analysis, const Assessment* alternative) {
  current_ = *analysis.current.cohorts;
  alternative_ = alternative ? alternative->cohorts : std::nullopt;
  // The chart is of shares, so a goal for the impact ratio has no band in it.
  band_ = analysis.answer.goal.isImpactRatio() ? Range() : analysis.answer.goal.band();
  column_ = toQt(analysis.request.checks.cohort);
  focus_ = toQt(focusLabel(analysis.request.pool));
  subtitle_ = rulesCaption(analysis.request, alternative);
  plotChanged();
}

ChartTable CohortChart::figures() const {
  ChartTable table{{column_, tr("Applicants"), tr("Selected now"), tr("Share now")}};
  if (alternative_) table.headers << tr("Selected by the alternative") << tr("Its share");
  for (std::size_t at = 0; at < current_.cohorts.size(); ++at) {
    const CohortFigures& now = current_.cohorts[at];
    QStringList row = {toQt(now.name), toQt(formatCount(now.applicants)), toQt(formatCount(now.selected)),
                       cohortShareText(now)};
    if (alternative_) {
      row << toQt(formatCount(alternative_->cohorts[at].selected)) << cohortShareText(alternative_->cohorts[at]);
    }
    table.rows.push_back(row);
  }
  return table;
}

std::vector<LegendEntry> CohortChart::legend(const ChartStyle& style) const {
  std::vector<LegendEntry> entries = {{tr("Current rule"), Mark::OpenBox, style.others}};
  if (alternative_) entries.push_back({tr("Alternative"), Mark::SmallDot, style.alternative});
  if (featured().meanShare) {
    entries.push_back({tr("Its mean, %1").arg(toQt(formatPercent(*featured().meanShare))), Mark::Line,
                       alternative_ ? style.alternative : style.current});
  }
  if (band_.high > 0) entries.push_back({tr("Target"), Mark::Box, translucent(style.focus, 0.25)});
  if (featured().withoutSelected > 0) entries.push_back({tr("Selects nobody"), Mark::Diamond, style.warning});
  return entries;
}

// Paints as many names as fit without touching.
void CohortChart::paintNames(QPainter& painter, const QRectF& plot, const ChartStyle& style) const {
  const std::size_t count = std::min(current_.cohorts.size(), kMostCohortsDrawn);
  const QFontMetricsF metrics(style.font);
  double widest = 0;
  for (std::size_t at = 0; at < count; ++at) {
    widest = std::max(widest, metrics.horizontalAdvance(toQt(current_.cohorts[at].name)));
  }
  const double pitch = plot.width() / static_cast<double>(drawnCount(current_));
  const double stride = std::max(1.0, std::ceil((std::min(widest, 4 * style.lineHeight()) + 10) / pitch));
  const double width = stride * pitch - 4;
  for (std::size_t at = 0; at < count; at += static_cast<std::size_t>(stride)) {
    paintText(painter, {cohortX(plot, current_, at) - width / 2, plot.bottom() + 14, width, style.lineHeight()},
              Qt::AlignCenter, toQt(current_.cohorts[at].name), style.font, style.muted);
  }
}

void CohortChart::paintPlot(QPainter& painter, const QRectF& area, const ChartStyle& style) const {
  const QRectF plot = cohortPlot(area, style);
  const std::size_t count = std::min(current_.cohorts.size(), kMostCohortsDrawn);
  double highest = band_.high < 1 ? band_.high : band_.low;
  for (const CohortSummary* summary : {&current_, &featured()}) {
    for (const CohortFigures& cohort : summary->cohorts) highest = std::max(highest, cohort.share.value_or(0));
  }
  const Scale scale{{0, std::min(1.0, 1.1 * highest + 0.01)}, plot.bottom(), plot.top()};
  painter.fillRect(QRectF(QPointF(plot.left(), scale.pixelOf(std::min(band_.high, scale.values.high))),
                          QPointF(plot.right(), scale.pixelOf(band_.low))),
                   style.band);
  paintLeftAxis(painter, plot, scale, style, TickFormat::Percent);
  paintUprightText(painter, {area.left(), plot.top(), style.lineHeight(), plot.height()}, tr("Share of those selected"),
                   style.font, style.muted);
  paintNames(painter, plot, style);
  paintText(painter, area, Qt::AlignHCenter | Qt::AlignBottom,
            count < current_.cohorts.size() ? tr("%1 (the first %2)").arg(column_, QString::number(count)) : column_,
            style.font, style.muted);
  if (const std::optional<double> mean = featured().meanShare) {
    painter.setPen(alternative_ ? style.alternativePen() : QPen(style.current, 2));
    painter.drawLine(QPointF(plot.left(), scale.pixelOf(*mean)), QPointF(plot.right(), scale.pixelOf(*mean)));
  }

  const auto paintShares = [&](const CohortSummary& summary, Mark mark, const QColor& colour) {
    for (std::size_t at = 0; at < count; ++at) {
      const double x = cohortX(plot, summary, at);
      if (const std::optional<double> share = summary.cohorts[at].share) {
        paintMark(painter, {x, scale.pixelOf(*share)}, mark, colour, style);
      } else if (&summary == &featured()) {
        paintMark(painter, {x, plot.bottom() + 9}, Mark::Diamond, style.warning, style);
      }
    }
  };
  paintShares(current_, Mark::OpenBox, style.others);
  if (alternative_) paintShares(*alternative_, Mark::SmallDot, style.alternative);
}

QString CohortChart::toolTipAt(QPointF position) const {
  const QRectF plot = cohortPlot(screenArea(), screenStyle());
  const double fraction = (position.x() - plot.left()) / plot.width();
  if (current_.cohorts.empty() || fraction < 0 || fraction >= 1) return {};
  const auto at = static_cast<std::size_t>(fraction * static_cast<double>(drawnCount(current_)));
  const CohortFigures& now = current_.cohorts[at];
  const auto describeRule = [](const QString& name, const CohortFigures& cohort) {
    return tr("\n%1: %2 selected, %3").arg(name, toQt(formatCount(cohort.selected)), cohortShareText(cohort));
  };
  return tr("%1 %2: %3 applicants").arg(column_, toQt(now.name), toQt(formatCount(now.applicants))) +
         describeRule(tr("Current"), now) +
         (alternative_ ? describeRule(tr("Alternative"), alternative_->cohorts[at]) : QString());
}

}  // namespace greenline
