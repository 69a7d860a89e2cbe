#pragma once

#include "core/distribution/sweep.h"
#include "ui/charts/plots/heatmap_chart.h"

namespace greenline {

// Shows the share or the impact ratio that each pair of cutoffs gives, and outlines the pairs that meet the goal.
class DiversityMap : public HeatmapChart {
  Q_OBJECT

 public:
  DiversityMap(ScoreAxis x, ScoreAxis y, QWidget* parent = nullptr);

  // The sweep must be over this map's two scores. With none, the map is blank but can still be dragged on.
  void setSweep(std::optional<Sweep> sweep);

  QString title() const override;
  ChartTable figures() const override;
  std::vector<LegendEntry> legend(const ChartStyle& style) const override;

 protected:
  Field field() const override;
  // A point here is a pair of cutoffs, not a person, and a tint would falsify its colour.
  bool shadesSelected() const override { return false; }
  void paintOutlines(QPainter& painter, const Field& field, const Frame& frame, const ChartStyle& style) const override;
  QString toolTipAt(QPointF position) const override;

 private:
  bool showsRatio() const;
  QString colourName() const;
  // Names what the goal judges a rule by.
  QString scoreName() const;
  // Returns the cell's rule, how many it selects, their share, the diversity and the verdict.
  QStringList cellTexts(int x, int y) const;

  std::optional<Sweep> sweep_;
};

}  // namespace greenline
