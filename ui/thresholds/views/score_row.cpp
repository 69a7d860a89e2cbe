#include "ui/thresholds/views/score_row.h"

#include <QBoxLayout>

#include "core/base/format.h"
#include "ui/common/number_box.h"
#include "ui/common/text.h"

namespace greenline {
namespace {

std::optional<double> cutoffIn(const Rule& rule, const CutoffAxis& cutoffs) {
  const std::optional<PlacedCutoff> placed = cutoffAt(rule, cutoffs.spot);
  return placed ? std::optional(placed->cutoff) : std::nullopt;
}

QString remarksOn(const Histogram& histogram) {
  QStringList remarks{histogram.axis.direction == Direction::HigherIsBetter ? ScoreRow::tr("higher is better")
                                                                            : ScoreRow::tr("lower is better")};
  double missing = 0;
  for (const Layer& layer : histogram.layers) missing += layer.missing;
  if (missing > 0) remarks << ScoreRow::tr("%1 have no score").arg(toQt(formatCount(missing)));
  if (histogram.axis.foldsOutliers) remarks << ScoreRow::tr("outliers in end bars");
  return remarks.join(QStringLiteral(" · "));
}

}  // namespace

CutoffBox::CutoffBox(const std::function<ScoreAxis()>& axis, RuleEditor& editor, QWidget* parent) : QWidget(parent) {
  auto* sign = new QLabel;
  sign->setTextFormat(Qt::PlainText);
  auto* box = new NumberBox({.blankText = tr("no cutoff")});
  describe(box, tr("Cutoff on %1").arg(toQt(axis().name)), tr("Type a cutoff, or clear the box for none."));
  auto* row = new QHBoxLayout(this);
  row->setContentsMargins(0, 0, 0, 0);
  row->addWidget(sign);
  row->addWidget(box);

  const auto refresh = [axis, sign, box, &editor] {
    const CutoffAxis cutoffs = editor.cutoffsOn(axis());
    const Rule rule = editor.rule();
    const QString comparison = toQt(signOf(cutoffs.comparison));
    sign->setText(routesOf(rule).size() > 1 ? tr("Route %1: %2").arg(editor.route() + 1).arg(comparison) : comparison);
    box->setStepping(cutoffs.stops.step, cutoffs.stops.at(cutoffs.stops.count / 2));
    box->setValue(cutoffIn(rule, cutoffs));
  };
  connect(&editor, &RuleEditor::changed, this, refresh);
  refresh();
  connect(box, &NumberBox::edited, this, [axis, &editor](std::optional<double> cutoff) {
    const CutoffAxis cutoffs = editor.cutoffsOn(axis());
    editor.changeRule(cutoff ? withCutoff(editor.rule(), cutoffs.spot, cutoffs.comparison, *cutoff)
                             : withoutCutoff(editor.rule(), cutoffs.spot));
  });
}

ScoreRow::ScoreRow(const Histogram& histogram, ThresholdSession& session, RuleEditor& editor, QWidget* parent)
    : QWidget(parent),
      session_(session),
      editor_(editor),
      chart_(new HistogramChart(histogram)),
      slider_(new CutoffSlider([this] { return chart_->screenScale(); })),
      name_(headingLabel()),
      remarks_(smallPrint()) {
  const std::string& score = histogram.axis.name;
  setObjectName(toQt(score));
  chart_->setLegendShown(false);
  describe(slider_, tr("Cutoff on %1").arg(toQt(score)),
           tr("Thick green marks show the cutoffs that meet the goal and the limits, with the other cutoffs as they "
              "are. Thin ones meet the goal but break a limit, such as the size."));

  showHeading(histogram);
  name_->setWordWrap(false);
  remarks_->setWordWrap(false);
  remarks_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
  auto* heading = new QHBoxLayout;
  heading->setContentsMargins(8, 0, 8, 0);
  heading->setSpacing(8);
  heading->addWidget(name_);
  heading->addWidget(remarks_, 1);
  heading->addWidget(new CutoffBox([this] { return chart_->axis(); }, editor));

  auto* column = new QVBoxLayout(this);
  column->setContentsMargins({});
  column->setSpacing(0);
  column->addLayout(heading);
  column->addWidget(chart_, 1);
  column->addWidget(slider_);

  editor.attach(*chart_);
  connect(slider_, &CutoffSlider::dragged, this, [this](double value) {
    editor_.dragCutoffs({{chart_->axis(), value}});
  });
  connect(slider_, &CutoffSlider::released, &editor, &RuleEditor::finish);
  connect(&backgroundSweep_, &BackgroundSweep::swept, this,
          [this](const Sweep& sweep) { slider_->setStretches(stretchesOf(sweep)); });
  connect(&backgroundSweep_, &BackgroundSweep::outdated, this, [this] { slider_->setStretches({}); });
  connect(&editor, &RuleEditor::changed, this, &ScoreRow::refresh);
  refresh();
}

void ScoreRow::setHistogram(const Histogram& histogram) {
  chart_->setHistogram(histogram);
  showHeading(histogram);
  slider_->update();
  refresh();
}

void ScoreRow::showHeading(const Histogram& histogram) {
  const QString name = toQt(histogram.axis.name).simplified();
  name_->setText(name_->fontMetrics().elidedText(name, Qt::ElideMiddle, histogram.axis.formula ? 330 : 200));
  name_->setToolTip(plainToolTip(name));
  remarks_->setText(remarksOn(histogram));
}

void ScoreRow::showEvent(QShowEvent* /*event*/) {
  refresh();
}

void ScoreRow::refresh() {
  const CutoffAxis cutoffs = editor_.cutoffsOn(chart_->axis());
  const ShownRules rules = editor_.shown();
  const Rule rule = editor_.rule();
  slider_->setCutoff(cutoffs, cutoffIn(withPlacesAsCutoffs(rule, rules.lastPlaces), cutoffs), rules.edited);
  if (!isVisible() || !session_.figures()) return;
  backgroundSweep_.request(session_.pool(), editor_.sweepOver(cutoffs));
}

}  // namespace greenline
