#pragma once

#include "core/distribution/selected_region.h"
#include "ui/charts/canvas/axes.h"
#include "ui/charts/plots/score_chart.h"

namespace greenline {

// Paints a grid of colours over two scores, with a colour bar and what each rule selects and each route's corner.
class HeatmapChart : public ScoreChart {
  Q_OBJECT

 public:
  HeatmapChart(ScoreAxis x, ScoreAxis y, QWidget* parent = nullptr);

  // The medians of the other scores place the line of a formula that has more than these two.
  void setOtherScores(std::vector<ScoreAxis> scores) { plane_.scores = std::move(scores); }

  // Returns the pixel of the widget at a pair of scores.
  QPointF positionOf(double x, double y) const;
  QSize figureSize() const override { return {800, 640}; }
  QSize sizeHint() const override { return minimumSizeHint(); }
  QSize minimumSizeHint() const override { return {230, 165}; }

 protected:
  struct Field {
    QString caption;
    std::vector<double> xEdges;
    std::vector<double> yEdges;
    std::vector<double> values;  // In these, x runs fastest, and NaN leaves a cell blank.
    Range colours{0, 1};
    TickFormat format = TickFormat::Number;
    bool openEnded = false;  // The strongest colour also stands for anything higher, which a point on the bar shows.
  };
  struct Frame {
    Scale x;
    Scale y;

    // Returns a pixel within the plot, whatever the values.
    QPointF at(double xValue, double yValue) const;
    PlanePoint pointAt(QPointF pixel) const { return {x.valueAt(pixel.x()), y.valueAt(pixel.y())}; }
  };

  virtual Field field() const = 0;
  virtual bool shadesSelected() const { return true; }
  virtual void paintOutlines(QPainter& /*painter*/, const Field& /*field*/, const Frame& /*frame*/,
                             const ChartStyle& /*style*/) const {}

  const ScoreAxis& xAxis() const { return plane_.x; }
  const ScoreAxis& yAxis() const { return plane_.y; }
  // Returns the scores under a pixel of the widget, if it is in the plot.
  std::optional<QPointF> scoresAt(QPointF position) const;

  void paintPlot(QPainter& painter, const QRectF& area, const ChartStyle& style) const override;
  void paintOverlay(QPainter& painter, const QRectF& area, const ChartStyle& style) const override;
  std::optional<Grip> gripOn(RuleRole role, QPointF position) const override;
  std::vector<DraggedCutoff> cutoffsAt(QPointF position, const Grip& grip) const override;
  QRectF plotWithin(const QRectF& area, const ChartStyle& style) const override;

 private:
  Frame frameWithin(const QRectF& area, const ChartStyle& style) const;
  struct Corner {
    std::size_t route = 0;
    QLineF diagonal;  // This runs from the route's corner to the opposite one, where both scores are best.
    bool cutsX = false;
    bool cutsY = false;
  };
  std::vector<Corner> cornersOf(const Rule& rule, const Frame& frame) const;
  std::optional<Grip> gripOnFormula(RuleRole role, QPointF position) const;
  void paintRegion(QPainter& painter, RuleRole role, const Frame& frame, const ChartStyle& style) const;
  static void paintCells(QPainter& painter, const Field& field, const Frame& frame, const ChartStyle& style);

  ScorePlane plane_;
};

}  // namespace greenline
