#pragma once

#include "ui/thresholds/views/distribution_view.h"

namespace greenline {

// Shows a histogram, a box and a slider for each score.
class HistogramView : public DistributionView {
  Q_OBJECT

 public:
  HistogramView(ThresholdSession& session, RuleEditor& editor, QWidget* parent = nullptr);

 protected:
  void count() override;
  std::vector<LegendEntry> legend(const ChartStyle& style) const override;

 private:
  void showHistograms(const std::vector<Histogram>& histograms);
};

}  // namespace greenline
