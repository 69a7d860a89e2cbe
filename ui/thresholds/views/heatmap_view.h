#pragma once

#include "ui/thresholds/views/distribution_view.h"

namespace greenline {

// Shows two scores at once, as a heatmap for each group and one of the result at each pair of cutoffs.
class HeatmapView : public DistributionView {
  Q_OBJECT

 public:
  HeatmapView(ThresholdSession& session, RuleEditor& editor, QWidget* parent = nullptr);

 signals:
  void appeared();

 protected:
  void showEvent(QShowEvent* event) override;
  void count() override;
  std::vector<LegendEntry> legend(const ChartStyle& style) const override;

 private:
  void offerScores();
  void showHeatmaps(const Heatmap& map);
  ScoreChart* diversityMap(const Heatmap& map);
  QWidget* cutoffPanel(const Heatmap& map);

  QComboBox* across_ = new QComboBox;
  QComboBox* up_ = new QComboBox;
};

}  // namespace greenline
