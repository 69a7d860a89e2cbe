#pragma once

#include <optional>
#include <vector>

#include "ui/charts/canvas/chart.h"
#include "ui/charts/frontier/frontier_data.h"
#include "ui/charts/frontier/frontier_plot.h"

namespace greenline {

// Plots diversity, a share or a ratio against nearness to the current criterion, for all three kinds of criterion.
class FrontierChart : public Chart {
  Q_OBJECT

 public:
  explicit FrontierChart(FrontierData frontier = {}, QWidget* parent = nullptr);

  void setData(FrontierData frontier);
  const FrontierData& frontierData() const { return data_; }
  // Puts a ring around the alternative being reviewed. Moving it costs next to nothing.
  void setLivePoint(std::optional<FrontierPoint> point);
  const std::optional<FrontierPoint>& livePoint() const { return live_; }
  // A compact chart fits a small space by showing no legend and no labels on screen.
  void setCompact(bool compact);
  // Returns where a point was last painted in the widget.
  QPointF positionOf(const FrontierPoint& point) const { return onScreen_.positionOf(point); }

  QString title() const override { return data_.title; }
  QString subtitle() const override { return data_.subtitle; }
  ChartTable figures() const override;
  std::vector<PointLabel> pointLabels() const override;

 signals:
  // The user has chosen a point with a click or the arrow keys.
  void pointChosen(int id);

 protected:
  std::vector<LegendEntry> legend(const ChartStyle& style) const override;
  void paintPlot(QPainter& painter, const QRectF& area, const ChartStyle& style) const override;
  void paintOverlay(QPainter& painter, const QRectF& area, const ChartStyle& style) const override;
  QString toolTipAt(QPointF position) const override;

  void mouseMoveEvent(QMouseEvent* event) override;
  void mousePressEvent(QMouseEvent* event) override;
  void keyPressEvent(QKeyEvent* event) override;
  void leaveEvent(QEvent* event) override;

 private:
  const FrontierPoint* pointNear(QPointF position) const;
  // Lists one point of each name, with those first that ask for a label.
  std::vector<const FrontierPoint*> namedPoints(bool withLive) const;
  // An export that leaves out the point's label leaves out its ring too.
  bool ringsLivePoint(const ChartStyle& style) const;
  void paintLabels(QPainter& painter, const PlotFrame& frame, const ChartStyle& style) const;

  FrontierData data_;
  std::optional<FrontierPoint> live_;
  const FrontierPoint* hovered_ = nullptr;
  bool compact_ = false;
  // Qt Charts decides where the axes go while it paints.
  mutable PlotFrame onScreen_;
  mutable PlotFrame inExport_;
};

}  // namespace greenline
