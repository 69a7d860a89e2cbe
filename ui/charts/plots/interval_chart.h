#pragma once

#include <optional>
#include <vector>

#include "core/analysis/analysis.h"
#include "ui/charts/canvas/chart.h"

namespace greenline {

// Plots each rule's share with both of its intervals, and its share on unseen rows, against the goal. Where that is the
// lowest impact ratio, the ratio takes the place of the share.
class IntervalChart : public Chart {
  Q_OBJECT

 public:
  using Chart::Chart;

  // Draws the current rule and then `alternatives`.
  void setRules(const Analysis& analysis, const std::vector<const Assessment*>& alternatives);

  QString title() const override;
  QString subtitle() const override { return subtitle_; }
  ChartTable figures() const override;
  QSize figureSize() const override;
  QSize sizeHint() const override;

 protected:
  std::vector<LegendEntry> legend(const ChartStyle& style) const override;
  void paintPlot(QPainter& painter, const QRectF& area, const ChartStyle& style) const override;
  QString toolTipAt(QPointF position) const override;

 private:
  struct Row {
    QString name;
    QString counts;
    bool current = false;
    double share = 0;
    Range uniform;
    Range ordinary;
    std::optional<double> unseenShare;
  };

  static QRectF plotWithin(const QRectF& area, const ChartStyle& style);
  QString textOf(double share) const;
  QString textOf(Range shares) const;
  Range shownShares() const;
  void paintRow(QPainter& painter, const QRectF& lane, const Row& row, const ChartStyle& style) const;

  std::vector<Row> rows_;
  Range band_;
  bool isRatio_ = false;
  QString bandName_;
  QString axisName_;
  QString subtitle_;
};

}  // namespace greenline
