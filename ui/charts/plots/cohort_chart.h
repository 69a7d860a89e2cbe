#pragma once

#include <optional>

#include "core/analysis/analysis.h"
#include "ui/charts/canvas/chart.h"

namespace greenline {

// Plots the share in each cohort under the current rule and an alternative, against the target.
class CohortChart : public Chart {
  Q_OBJECT

 public:
  using Chart::Chart;

  // The analysis must have cohorts. `alternative` may be null.
  void setCohorts(const Analysis& analysis, const Assessment* alternative);

  QString title() const override { return tr("Share of those selected in each %1 (%2)").arg(column_, focus_); }
  QString subtitle() const override { return subtitle_; }
  ChartTable figures() const override;
  QSize sizeHint() const override { return {420, static_cast<int>(17 * screenStyle().lineHeight())}; }

 protected:
  std::vector<LegendEntry> legend(const ChartStyle& style) const override;
  void paintPlot(QPainter& painter, const QRectF& area, const ChartStyle& style) const override;
  QString toolTipAt(QPointF position) const override;

 private:
  const CohortSummary& featured() const { return alternative_ ? *alternative_ : current_; }
  void paintNames(QPainter& painter, const QRectF& plot, const ChartStyle& style) const;

  CohortSummary current_;
  std::optional<CohortSummary> alternative_;
  Range band_;
  QString column_;
  QString focus_;
  QString subtitle_;
};

}  // namespace greenline
