#include "ui/thresholds/views/histogram_view.h"

#include <algorithm>

#include "ui/thresholds/views/score_row.h"

namespace greenline {

HistogramView::HistogramView(ThresholdSession& session, RuleEditor& editor, QWidget* parent)
    : DistributionView(session, editor, parent) {
  putLegendInToolbar();
}

void HistogramView::count() {
  job().start(
      [pool = session().pool(), spec = session().work().request.pool, groups = grouping()](const Monitor& monitor) {
        std::vector<Histogram> histograms;
        for (std::size_t score = 0; score < pool->scores.size(); ++score) {
          histograms.push_back(histogramOf(*pool, spec, score, groups, monitor));
        }
        return histograms;
      },
      [this](std::vector<Histogram> histograms) {
        // With many scores, those that matter today should not need scrolling to.
        const Rule& current = session().work().request.current;
        std::ranges::stable_partition(
            histograms, [&](const Histogram& histogram) { return current.find(histogram.axis.name) != nullptr; });
        showHistograms(histograms);
      });
}

std::vector<LegendEntry> HistogramView::legend(const ChartStyle& style) const {
  std::vector<LegendEntry> entries = charts().first()->legend(style);
  entries.push_back({tr("Cutoffs on a slider that meet the target"), Mark::Bar, style.focus});
  return entries;
}

void HistogramView::showHistograms(const std::vector<Histogram>& histograms) {
  auto* content = new QWidget;
  auto* column = new QVBoxLayout(content);
  column->setContentsMargins(0, 0, 0, 4);
  column->setSpacing(2);
  QList<ScoreChart*> shown;
  for (const Histogram& histogram : histograms) {
    auto* row = new ScoreRow(histogram, session(), editor());
    column->addWidget(row, 1);
    shown << &row->chart();
  }
  const int columns = shown.size() > 6 ? 3 : shown.size() > 3 ? 2 : 1;
  const int height = shown.first()->minimumSizeHint().height();
  showCharts(content, shown, tr("Scores by group"), columns,
             {columns == 1 ? 920 : 500, shown.size() == 3 ? height * 8 / 5 : 2 * height});
}

}  // namespace greenline
