#pragma once

#include "core/distribution/colour_ceiling.h"
#include "ui/charts/plots/heatmap_chart.h"

namespace greenline {

// Shows where one group's people lie on two scores, in colours that all of the map's groups share.
class GroupHeatmap : public HeatmapChart {
  Q_OBJECT

 public:
  GroupHeatmap(const Heatmap& map, std::size_t layer, QWidget* parent = nullptr);

  QString title() const override;
  ChartTable figures() const override;

 protected:
  Field field() const override;
  QString toolTipAt(QPointF position) const override;

 private:
  Layer layer_;
  ColourCeiling ceiling_;
};

}  // namespace greenline
