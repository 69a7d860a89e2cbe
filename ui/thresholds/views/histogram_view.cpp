#include "ui/thresholds/views/histogram_view.h"

#include <algorithm>

#include "ui/thresholds/pacing.h"
#include "ui/thresholds/views/formula_row.h"

namespace greenline {

HistogramView::HistogramView(ThresholdSession& session, RuleEditor& editor, QWidget* parent)
    : DistributionView(session, editor, parent) {
  putLegendInToolbar();
  connect(&editor, &RuleEditor::changed, this, [this] {
    // Moving the current rule can make a weighted sum the best alternative, and new rows would end the drag.
    if (!isDragging() || !underMouse()) followFormulas();
  });
  connect(&editor, &RuleEditor::finished, this, &HistogramView::followFormulas);
}

void HistogramView::followFormulas() {
  const std::set<std::string> shapes = formulaShapes();
  if (std::exchange(shapes_, shapes) != shapes) recount();
}

std::set<std::string> HistogramView::formulaShapes() const {
  std::set<std::string> shapes;
  for (const RuleFormula& formula : editor().formulas()) shapes.insert(formula.shape);
  return shapes;
}

void HistogramView::count() {
  std::vector<RuleFormula> formulas = editor().formulas();
  formulas.resize(std::min(formulas.size(), kMaxScores));
  shapes_ = formulaShapes();
  job().start(
      [pool = session().pool(), request = session().work().request, formulas,
       groups = grouping()](const Monitor& monitor) {
        std::vector<Histogram> histograms;
        histograms.reserve(formulas.size() + pool->scores.size());
        for (const RuleFormula& formula : formulas)
          histograms.push_back(histogramOf(*pool, request.pool, formula, groups, monitor));
        for (std::size_t score = 0; score < pool->scores.size(); ++score)
          histograms.push_back(histogramOf(*pool, request.pool, score, groups, monitor));
        // With many scores, those that matter today should not need scrolling to.
        std::ranges::stable_partition(histograms, [&](const Histogram& histogram) {
          return histogram.axis.formula || request.current.uses(histogram.axis.name);
        });
        return histograms;
      },
      [this, formulas](const std::vector<Histogram>& histograms) { showHistograms(histograms, formulas); });
}

std::vector<LegendEntry> HistogramView::legend(const ChartStyle& style) const {
  std::vector<LegendEntry> entries = charts().first()->legend(style);
  entries.push_back({tr("Qualifies"), Mark::Bar, style.focus});
  return entries;
}

void HistogramView::showHistograms(const std::vector<Histogram>& histograms, const std::vector<RuleFormula>& formulas) {
  auto* content = new QWidget;
  auto* column = new QVBoxLayout(content);
  column->setContentsMargins({});
  column->setSpacing(0);
  QList<ScoreChart*> shown;
  for (const Histogram& histogram : histograms) {
    if (histogram.axis.formula) {
      auto* row = new FormulaRow(formulas.at(shown.size()), histogram, grouping(), session(), editor());
      column->addWidget(row, 1);
      shown << &row->scoreRow().chart();
    } else {
      auto* row = new ScoreRow(histogram, session(), editor());
      column->addWidget(row, 1);
      shown << &row->chart();
    }
  }
  const int columns = shown.size() > 6 ? 3 : shown.size() > 3 ? 2 : 1;
  const int height = shown.first()->minimumSizeHint().height();
  showCharts(content, shown, tr("Scores by group"), columns,
             {columns == 1 ? 920 : 500, shown.size() == 3 ? height * 8 / 5 : 2 * height});
}

}  // namespace greenline
