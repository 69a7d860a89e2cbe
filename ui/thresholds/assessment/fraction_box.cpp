#include "ui/thresholds/assessment/fraction_box.h"

#include <QSignalBlocker>
#include <cmath>

namespace greenline {

FractionBox::FractionBox(double least, double most, double initial, QWidget* parent) : QDoubleSpinBox(parent) {
  setDecimals(1);
  setSuffix(QStringLiteral("%"));
  setKeyboardTracking(false);
  setRange(100 * least, 100 * most);
  setValue(100 * initial);
}

double FractionBox::fraction() const {
  return std::round(10 * value()) / 1000;
}

void FractionBox::showFraction(double fraction) {
  const QSignalBlocker quiet(this);
  if (fraction != this->fraction()) setValue(100 * fraction);
}

}  // namespace greenline
