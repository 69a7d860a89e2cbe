#include "ui/common/goal_controls.h"

#include <QFormLayout>
#include <cmath>

#include "core/base/error.h"
#include "core/base/format.h"
#include "ui/common/text.h"

namespace greenline {
namespace {

QDoubleSpinBox* numberBox(double most, int decimals, double step) {
  auto* box = new QDoubleSpinBox;
  box->setRange(0, most);
  box->setDecimals(decimals);
  box->setSingleStep(step);
  box->setKeyboardTracking(false);
  return box;
}

// This turns 33.3 into the same number as 0.333 typed as a flag, which dividing by 100 does not.
double fractionOfPercent(double percent) {
  return std::round(percent * 10) / 1000;
}

}  // namespace

GoalControls::GoalControls(QWidget* parent)
    : QWidget(parent),
      target_(numberBox(100, 1, 1)),
      useDefault_(new QCheckBox(tr("Use the default"))),
      minimum_(numberBox(1, 3, 0.01)),
      measure_(new QComboBox),
      band_(hintLabel()) {
  target_->setSuffix("%");
  describe(target_, tr("Target share"), tr("The share of those selected that you would like the focus group to have."));
  describe(useDefault_, tr("Use the default target"), tr("Clear this, or type a share, to set a target of your own."));
  describe(minimum_, tr("Minimum diversity"),
           tr("Diversity is 1 at the target and falls by 0.01 for each percentage point that the share misses it. "
              "A minimum of 0.95 allows five points."));
  describe(measure_, tr("Diversity measure"), tr("Whether a share above the target counts as missing it."));
  for (const DiversityMeasure* measure : diversityMeasures()) {
    const QString name = toQt(measure->name());
    measure_->addItem(name == "close" ? tr("Near target") : name == "at-least" ? tr("Target or more") : name, name);
    measure_->setItemData(measure_->count() - 1, plainToolTip(toQt(measure->description())), Qt::ToolTipRole);
  }

  auto* form = new QFormLayout;
  form->addRow(tr("Target share"), target_);
  form->addRow(useDefault_);
  form->addRow(tr("Share is"), measure_);
  form->addRow(tr("Min. diversity"), minimum_);
  // As a row of the form, the hint would be clipped when it wraps to three lines.
  auto* column = new QVBoxLayout(this);
  column->setContentsMargins(0, 0, 0, 0);
  column->addLayout(form);
  column->addWidget(band_);

  connect(target_, &QDoubleSpinBox::valueChanged, this, [this](double percent) {
    goal_.target = fractionOfPercent(percent);
    commit(tr("Change Target"));
  });
  connect(useDefault_, &QCheckBox::clicked, this, [this](bool useDefault) {
    goal_.target = useDefault ? std::nullopt : std::optional(fractionOfPercent(target_->value()));
    commit(tr("Change Target"));
  });
  connect(minimum_, &QDoubleSpinBox::valueChanged, this, [this](double minimum) {
    goal_.minDiversity = minimum;
    commit(tr("Change Minimum Diversity"));
  });
  connect(measure_, &QComboBox::currentIndexChanged, this, [this] {
    goal_.measure = toStd(measure_->currentData().toString());
    commit(tr("Change Diversity Measure"));
  });
  refresh();
}

void GoalControls::setGoal(const GoalSpec& goal) {
  if (goal == goal_) return;
  goal_ = goal;
  refresh();
}

void GoalControls::setDefaultTarget(double target, const QString& source) {
  useDefault_->setText(withoutMnemonics(source));
  if (target == defaultTarget_) return;
  defaultTarget_ = target;
  refresh();
}

void GoalControls::hideMinimum() {
  findChild<QFormLayout*>()->setRowVisible(minimum_, false);
}

void GoalControls::commit(const QString& label) {
  refresh();
  emit edited(GoalSpec(goal_), label);
}

void GoalControls::refresh() {
  const QSignalBlocker quietTarget(target_);
  const QSignalBlocker quietMinimum(minimum_);
  const QSignalBlocker quietMeasure(measure_);
  target_->setValue(100 * goal_.target.value_or(defaultTarget_));
  useDefault_->setChecked(!goal_.target);
  minimum_->setValue(goal_.minDiversity);
  measure_->setCurrentIndex(measure_->findData(toQt(goal_.measure)));
  try {
    const Range band = Goal(goal_, defaultTarget_).band();
    QString text =
        tr("Shares from %1 to %2 qualify.").arg(toQt(formatPercent(band.low)), toQt(formatPercent(band.high)));
    // The usual five points either way ask almost nothing when the group is small.
    if (goal_.minDiversity >= GoalSpec().minDiversity && band.low < goal_.target.value_or(defaultTarget_) / 2) {
      text += u' ' + tr("That is wide for so small a target: raise the minimum to narrow it.");
    }
    band_->setText(text);
  } catch (const Error& error) {
    band_->setText(messageText(error.what()));
  }
}

}  // namespace greenline
