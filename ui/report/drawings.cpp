#include "ui/report/drawings.h"

#include <QPainter>
#include <algorithm>

#include "ui/charts/frontier/frontier_chart.h"
#include "ui/charts/frontier/substitute_frontier.h"
#include "ui/charts/frontier/threshold_frontier.h"
#include "ui/charts/plots/histogram_chart.h"
#include "ui/charts/plots/impact_chart.h"
#include "ui/common/text.h"

namespace greenline {
namespace {

// At this width, a chart's text comes out about as large as a table's.
constexpr double kFigureWidth = 840;
constexpr double kHistogramHeight = 280;
constexpr double kLaneHeight = 45;
constexpr double kFrontierHeight = 500;

// The report has named the rules already, so a histogram need not.
class ReportHistogram : public HistogramChart {
 public:
  explicit ReportHistogram(const ScoreFigure& figure)
      : HistogramChart(figure.histogram), isByGroup_(figure.histogram.layers.size() > 1) {
    setRules({figure.current.value_or(Rule()), figure.alternative});
    setProportions(true);
  }

  QString title() const override { return isByGroup_ ? HistogramChart::title() : toQt(axis().name); }
  QString subtitle() const override { return {}; }

 private:
  bool isByGroup_;
};

class FigurePainter {
 public:
  explicit FigurePainter(std::vector<Drawing>& drawings) : drawings_(drawings) {}

  void operator()(const ScoreFigure& figure) const {
    // Past two groups, each has a lane of its own.
    const auto layers = static_cast<double>(figure.histogram.layers.size());
    record(ReportHistogram(figure), kHistogramHeight + kLaneHeight * std::max(0.0, layers - 2));
  }

  void operator()(const RateFigure& figure) const {
    ImpactChart chart;
    chart.setGroups(figure.current, figure.alternative, {});
    record(chart, std::min(chart.figureSize().height(), 170 + 46 * static_cast<int>(figure.current.size())));
  }

  void operator()(const RuleFrontierFigure& figure) const {
    const Across across = figure.byOutcome ? Across::MeanOutcome : Across::Objective;
    FrontierChart chart(thresholdFrontier(figure.answer, figure.request, across));
    if (figure.alternative) chart.setLivePoint(pointOfRule(*figure.alternative, figure.request, across));
    record(chart, kFrontierHeight);
  }

  void operator()(const SubstituteFigure& figure) const {
    record(FrontierChart(substituteFrontier(figure.answer)), kFrontierHeight);
  }

  void operator()(const auto& /*textOrTable*/) const {}

 private:
  void record(const Chart& chart, double height) const {
    Drawing& drawing = drawings_.emplace_back(Drawing{QPicture(), {kFigureWidth, height}});
    QPainter painter(&drawing.picture);
    chart.paintFigure(painter, {QPointF(), drawing.size}, kFigureWidth);
  }

  std::vector<Drawing>& drawings_;
};

}  // namespace

std::vector<Drawing> drawFigures(const Report& report) {
  std::vector<Drawing> drawings;
  for (const ReportItem& item : report.items) std::visit(FigurePainter(drawings), item);
  return drawings;
}

}  // namespace greenline
