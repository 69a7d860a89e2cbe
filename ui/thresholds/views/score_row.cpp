#include "ui/thresholds/views/score_row.h"

#include <QBoxLayout>

#include "core/base/format.h"
#include "ui/common/number_box.h"
#include "ui/common/text.h"

namespace greenline {
namespace {

std::optional<double> cutoffIn(const Rule& rule, const std::string& score) {
  const Condition* condition = rule.find(score);
  return condition ? std::optional(condition->cutoff) : std::nullopt;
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

CutoffBox::CutoffBox(const ScoreAxis& axis, RuleEditor& editor, QWidget* parent) : QWidget(parent) {
  auto* sign = new QLabel;
  sign->setTextFormat(Qt::PlainText);
  auto* box = new NumberBox({.blankText = tr("no cutoff")});
  describe(box, tr("Cutoff on %1").arg(toQt(axis.name)), tr("Type a cutoff, or clear the box for none."));
  auto* row = new QHBoxLayout(this);
  row->setContentsMargins(0, 0, 0, 0);
  row->addWidget(sign);
  row->addWidget(box);

  const auto refresh = [axis, sign, box, &editor] {
    const CutoffAxis cutoffs = editor.cutoffsOn(axis);
    sign->setText(comparisonSign(cutoffs.comparison));
    box->setStepping(cutoffs.stops.step, cutoffs.stops.at(cutoffs.stops.count / 2));
    box->setValue(cutoffIn(editor.rule(), axis.name));
  };
  connect(&editor, &RuleEditor::changed, this, refresh);
  refresh();
  connect(box, &NumberBox::edited, this, [axis, &editor](std::optional<double> cutoff) {
    const Rule rule = editor.rule();
    editor.setRule(editor.role(), cutoff ? rule.with({axis.name, editor.cutoffsOn(axis).comparison, *cutoff})
                                         : rule.without(axis.name));
  });
}

ScoreRow::ScoreRow(const Histogram& histogram, ThresholdSession& session, RuleEditor& editor, QWidget* parent)
    : QWidget(parent),
      session_(session),
      editor_(editor),
      chart_(new HistogramChart(histogram)),
      slider_(new CutoffSlider([this] { return chart_->screenScale(); })) {
  const std::string& score = histogram.axis.name;
  setObjectName(toQt(score));
  chart_->setLegendShown(false);
  describe(slider_, tr("Cutoff on %1").arg(toQt(score)),
           tr("Thick green marks show the cutoffs that meet the target, with the other cutoffs as they are. Thin ones "
              "meet it but select too many or too few. The far end is no cutoff."));

  QLabel* name = headingLabel(fontMetrics().elidedText(toQt(score).simplified(), Qt::ElideMiddle, 200));
  QLabel* remarks = smallPrint(remarksOn(histogram));
  name->setWordWrap(false);
  remarks->setWordWrap(false);
  remarks->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
  auto* heading = new QHBoxLayout;
  heading->setContentsMargins(8, 0, 8, 0);
  heading->setSpacing(8);
  heading->addWidget(name);
  heading->addWidget(remarks, 1);
  heading->addWidget(new CutoffBox(histogram.axis, editor));

  auto* column = new QVBoxLayout(this);
  column->setContentsMargins(0, 2, 0, 2);
  column->setSpacing(0);
  column->addLayout(heading);
  column->addWidget(chart_, 1);
  column->addWidget(slider_);

  editor.attach(*chart_);
  connect(slider_, &CutoffSlider::dragged, this, [this, score](double value) {
    editor_.dragCutoffs({{score, value}});
  });
  connect(slider_, &CutoffSlider::released, &editor, &RuleEditor::finish);
  connect(&backgroundSweep_, &BackgroundSweep::swept, this,
          [this](const Sweep& sweep) { slider_->setStretches(stretchesOf(sweep)); });
  connect(&backgroundSweep_, &BackgroundSweep::outdated, this, [this] { slider_->setStretches({}); });
  connect(&editor, &RuleEditor::changed, this, &ScoreRow::refresh);
  refresh();
}

void ScoreRow::showEvent(QShowEvent* /*event*/) {
  refresh();
}

void ScoreRow::refresh() {
  const CutoffAxis cutoffs = editor_.cutoffsOn(chart_->axis());
  slider_->setCutoff(cutoffs, cutoffIn(editor_.rule(), cutoffs.score), editor_.role());
  if (isVisible() && session_.figures()) backgroundSweep_.request(session_.pool(), editor_.sweepOver(cutoffs));
}

}  // namespace greenline
