#include "ui/thresholds/views/heatmap_view.h"

#include <QFormLayout>

#include "ui/charts/plots/diversity_map.h"
#include "ui/charts/plots/group_heatmap.h"
#include "ui/common/text.h"
#include "ui/thresholds/views/score_row.h"

namespace greenline {
namespace {

constexpr int kMapStops = 160;

}  // namespace

HeatmapView::HeatmapView(ThresholdSession& session, RuleEditor& editor, QWidget* parent)
    : DistributionView(session, editor, parent) {
  across_->setObjectName("across");
  up_->setObjectName("up");
  describe(across_, tr("Score across"), tr("The score on the horizontal axis."));
  describe(up_, tr("Score up"), tr("The score on the vertical axis."));
  toolbar().insertWidget(0, across_, 1);
  toolbar().insertWidget(1, new QLabel(QStringLiteral("×")));
  toolbar().insertWidget(2, up_, 1);
  for (const auto& [chosen, other] : {std::pair(across_, up_), std::pair(up_, across_)}) {
    chosen->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    connect(chosen, &QComboBox::activated, this, [this, other = other](int index) {
      if (other->currentIndex() == index) other->setCurrentIndex(index == 0 ? 1 : 0);
      recount();
    });
  }
}

void HeatmapView::showEvent(QShowEvent* event) {
  DistributionView::showEvent(event);
  emit appeared();
}

void HeatmapView::offerScores() {
  QStringList names;
  for (const ScoreAxis& axis : session().axes()) names << toQt(axis.name);
  // The two scores that were on view are preferred, then those that the rules use.
  QStringList wanted{across_->currentText(), up_->currentText()};
  const ShownRules rules = editor().shown();
  for (const Rule& rule : {rules.current, rules.alternative.value_or(Rule())}) {
    for (const RuleScore& score : rule.scores()) wanted << toQt(score.name);
  }
  wanted << names;
  wanted.removeIf([&](const QString& name) { return !names.contains(name); });
  wanted.removeDuplicates();
  for (QComboBox* box : {across_, up_}) {
    box->clear();
    box->addItems(names);
    box->setCurrentText(wanted.value(box == up_ ? 1 : 0));
    box->setEnabled(names.size() > 1);
  }
}

void HeatmapView::count() {
  offerScores();
  if (across_->count() < 2) return showMessage(tr("A heatmap needs two scores. Tick another under Scores, in step 4."));
  job().start([pool = session().pool(), spec = session().work().request.pool, x = across_->currentIndex(),
               y = up_->currentIndex(),
               groups = grouping()](const Monitor& monitor) { return heatmapOf(*pool, spec, x, y, groups, monitor); },
              [this](const Heatmap& map) { showHeatmaps(map); });
}

std::vector<LegendEntry> HeatmapView::legend(const ChartStyle& style) const {
  return charts().last()->legend(style);
}

void HeatmapView::showHeatmaps(const Heatmap& map) {
  QList<ScoreChart*> shown;
  for (std::size_t layer = 0; layer < map.layers.size(); ++layer) shown << new GroupHeatmap(map, layer);
  shown << diversityMap(map);

  auto* content = new QWidget;
  auto* grid = new QGridLayout(content);
  grid->setContentsMargins(0, 0, 0, 0);
  grid->setSpacing(0);
  for (int place = 0; place <= shown.size(); ++place) {
    grid->addWidget(place < shown.size() ? shown[place] : cutoffPanel(map), place / 2, place % 2);
    grid->setRowStretch(place / 2, 1);
    grid->setColumnStretch(place % 2, 1);
  }
  for (ScoreChart* chart : shown) {
    chart->setLegendShown(false);
    static_cast<HeatmapChart*>(chart)->setOtherScores(session().axes());
    editor().attach(*chart);
  }
  showCharts(content, shown, tr("Groups by %1 and %2").arg(toQt(map.x.name), toQt(map.y.name)),
             shown.size() == 4 ? 2 : 3, {340, 320});
}

ScoreChart* HeatmapView::diversityMap(const Heatmap& map) {
  auto* chart = new DiversityMap(map.x, map.y);
  auto* backgroundSweep = new BackgroundSweep(chart);
  connect(backgroundSweep, &BackgroundSweep::swept, chart, &DiversityMap::setSweep);
  connect(backgroundSweep, &BackgroundSweep::outdated, chart, [chart] { chart->setSweep({}); });
  connect(backgroundSweep, &BackgroundSweep::failed, chart, &Chart::setPlaceholder);
  const auto sweep = [this, backgroundSweep, x = map.x, y = map.y] {
    if (!isVisible() || !session().figures()) return;
    backgroundSweep->request(session().pool(),
                             editor().sweepOver(editor().cutoffsOn(x, kMapStops), editor().cutoffsOn(y, kMapStops)));
  };
  connect(&editor(), &RuleEditor::changed, chart, sweep);
  connect(this, &HeatmapView::appeared, chart, sweep);
  sweep();
  return chart;
}

QWidget* HeatmapView::cutoffPanel(const Heatmap& map) {
  auto* panel = new QWidget;
  auto* form = new QFormLayout(panel);
  form->setContentsMargins(16, 12, 12, 0);
  form->setFieldGrowthPolicy(QFormLayout::FieldsStayAtSizeHint);
  for (const ScoreAxis& axis : {map.x, map.y})
    form->addRow(plainLabel(toQt(axis.name)), new CutoffBox([axis] { return axis; }, editor()));
  QLabel* hint =
      smallPrint(tr("Drag a corner or a line on any map. The shaded part is selected. The last map shows "
                    "the result of each place that the corner could go."));
  hint->setToolTip(plainToolTip(
      tr("A paler part is selected only if other conditions are met or extra points earned. A formula is drawn with "
         "its other scores at their medians. The last map holds the rest of the rule as it is.")));
  form->addRow(hint);
  return panel;
}

}  // namespace greenline
