#include "ui/thresholds/views/formula_row.h"

#include <QGridLayout>
#include <QWheelEvent>
#include <algorithm>

#include "ui/common/text.h"
#include "ui/thresholds/pacing.h"

namespace greenline {
namespace {

class WeightSlider : public QSlider {
 public:
  WeightSlider() : QSlider(Qt::Horizontal) {
    setFocusPolicy(Qt::StrongFocus);
    // On the slider above, green says that the target is met.
    QPalette grey;
    grey.setColor(QPalette::Highlight, Qt::gray);
    setPalette(grey);
  }

 protected:
  void wheelEvent(QWheelEvent* event) override {
    event->ignore();  // The wheel scrolls the list of scores.
  }
};

// A slider runs from 0 to a round number that is at least twice its weight.
Stops stopsAround(double weight) {
  constexpr int kMostStops = 200;
  const double end = roundStep(2 * weight);
  return stopsCovering({0, end}, roundStep(end / kMostStops), kMostStops);
}

}  // namespace

FormulaRow::FormulaRow(const RuleFormula& formula, const Histogram& histogram, Grouping grouping,
                       ThresholdSession& session, RuleEditor& editor, QWidget* parent)
    : QWidget(parent), session_(session), editor_(editor), formula_(formula), grouping_(grouping) {
  // This is connected before the row's own, so that the row finds its cutoff on the formula as it now is.
  connect(&editor, &RuleEditor::changed, this, &FormulaRow::follow);
  row_ = new ScoreRow(histogram, session, editor);
  auto* column = new QVBoxLayout(this);
  column->setContentsMargins(0, 0, 0, 4);
  column->setSpacing(0);
  column->addWidget(row_, 1);
  column->addLayout(weightLines());
  showWeights();
  follow();
}

QLayout* FormulaRow::weightLines() {
  auto* grid = new QGridLayout;
  grid->setContentsMargins(8, 0, 8, 0);
  grid->setVerticalSpacing(2);
  grid->setHorizontalSpacing(8);
  grid->setColumnStretch(1, 1);
  for (const auto& [term, weight, isShare] : weightsOf(formula_.formula)) {
    const auto line = static_cast<int>(weights_.size());
    const QString name = tr("Weight of %1").arg(toQt(term));
    const auto& [slider, box, stops] = weights_.emplace_back(
        WeightControls{new WeightSlider, new NumberBox({.allowed = {0, std::numeric_limits<double>::max()}}),
                       isShare ? stopsCovering({0, 1}, 0.01, 100) : stopsAround(weight)});
    QLabel* label = plainLabel(fontMetrics().elidedText(name.simplified(), Qt::ElideRight, 220));
    label->setWordWrap(false);
    for (QWidget* control : std::initializer_list<QWidget*>{slider, box})
      describe(control, name,
               tr("What this part of the formula is multiplied by. Where the weights add up to 1, the slider keeps "
                  "them so; the box changes this one alone."));
    grid->addWidget(label, line, 0);
    grid->addWidget(slider, line, 1);
    grid->addWidget(box, line, 2);
    connect(slider, &QSlider::sliderPressed, &editor_, &RuleEditor::finish);
    connect(slider, &QSlider::sliderReleased, &editor_, &RuleEditor::finish);
    connect(slider, &QSlider::valueChanged, this, [this, line](int stop) {
      const RuleNode formula = formula_.formula;
      editor_.dragFormula(formula, withBalancedWeight(formula, line, weights_[line].stops.at(stop)));
      if (!weights_[line].slider->isSliderDown()) editor_.finish();
    });
    connect(box, &NumberBox::edited, this, [this, line](std::optional<double> typed) {
      editor_.finish();
      const RuleNode formula = formula_.formula;
      editor_.dragFormula(formula, withWeight(formula, line, typed.value_or(0)));
      editor_.finish();
    });
  }
  return grid;
}

void FormulaRow::follow() {
  const std::vector<RuleFormula> formulas = editor_.formulas();
  const auto found = std::ranges::find(formulas, formula_.shape, &RuleFormula::shape);
  if (found == formulas.end() || found->formula == formula_.formula || !session_.pool()) return;
  formula_ = *found;
  row_->chart().setFormula(formula_.formula);
  showWeights();
  job_.start(
      [pool = session_.pool(), spec = session_.work().request.pool, formula = formula_,
       groups = grouping_](const Monitor& monitor) {
        waitForRest(*pool, monitor);
        return histogramOf(*pool, spec, formula, groups, monitor);
      },
      [this](const Histogram& histogram) { row_->setHistogram(histogram); });
}

void FormulaRow::showWeights() {
  const std::vector<TermWeight> weights = weightsOf(formula_.formula);
  for (std::size_t term = 0; term < weights_.size(); ++term) {
    auto& [slider, box, stops] = weights_[term];
    const double weight = weights[term].weight;
    if (weight > stops.range().high) stops = stopsAround(weight);
    const QSignalBlocker quiet(slider);
    slider->setRange(0, stops.count - 1);
    slider->setValue(stops.nearest(weight));
    box->setStepping(stops.step, weight);
    box->setValue(weight);
  }
}

}  // namespace greenline
