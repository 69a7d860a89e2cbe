#include "ui/common/number_box.h"

#include <QLineEdit>
#include <QToolTip>
#include <QWheelEvent>
#include <algorithm>
#include <cmath>

#include "core/base/format.h"
#include "core/distribution/stops.h"
#include "ui/common/text.h"

namespace greenline {

NumberBox::NumberBox(Options options, QWidget* parent) : QAbstractSpinBox(parent), options_(std::move(options)) {
  setFocusPolicy(Qt::StrongFocus);
  lineEdit()->setPlaceholderText(options_.blankText);
  connect(this, &QAbstractSpinBox::editingFinished, this, &NumberBox::readText);
}

void NumberBox::setValue(std::optional<double> value) {
  if (value == value_) return;
  value_ = value;
  showValue();
}

void NumberBox::setStepping(double step, double start) {
  options_.step = step;
  options_.start = start;
}

void NumberBox::stepBy(int steps) {
  readText();
  const double multiple = value_.value_or(0) / options_.step;
  const Stops from{options_.step, steps > 0 ? std::floor(multiple + 1e-9) : std::ceil(multiple - 1e-9)};
  setValue(std::clamp(value_ ? from.at(steps) : options_.start, options_.allowed.low, options_.allowed.high));
  emit edited(value_);
}

QSize NumberBox::sizeHint() const {
  const int text =
      std::max(fontMetrics().horizontalAdvance(options_.blankText), 5 * fontMetrics().horizontalAdvance(u'0'));
  return {text + 32, QAbstractSpinBox::sizeHint().height()};
}

QSize NumberBox::minimumSizeHint() const {
  return {4 * fontMetrics().horizontalAdvance(u'0') + 22, sizeHint().height()};
}

void NumberBox::wheelEvent(QWheelEvent* event) {
  if (hasFocus()) return QAbstractSpinBox::wheelEvent(event);
  event->ignore();  // The panel around it is being scrolled.
}

void NumberBox::readText() {
  const QString typed = text().trimmed();
  const std::optional<double> number = parseNumber(toStd(typed));
  QString problem;
  if (!number && (!typed.isEmpty() || options_.blankText.isEmpty())) {
    problem = tr("Type a number, such as 1200 or 3.5.");
  } else if (number && *number < options_.allowed.low) {
    problem = tr("The least is %1.").arg(options_.allowed.low);
  } else if (number && *number > options_.allowed.high) {
    problem = tr("The most is %1.").arg(options_.allowed.high);
  } else if (number && options_.whole && *number != std::floor(*number)) {
    problem = tr("Type a whole number.");
  }
  if (!problem.isEmpty()) {
    showValue();
    QToolTip::showText(mapToGlobal(rect().bottomLeft()), problem);
  } else if (number != value_) {
    setValue(number);
    emit edited(number);
  }
}

void NumberBox::showValue() {
  lineEdit()->setText(value_ ? toQt(formatNumber(*value_)) : QString());
}

}  // namespace greenline
