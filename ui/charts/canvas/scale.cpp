#include "ui/charts/canvas/scale.h"

#include <algorithm>
#include <cmath>

namespace greenline {

double Scale::pixelOf(double value) const {
  if (values.high <= values.low) return (start + end) / 2;
  return start + (value - values.low) / (values.high - values.low) * (end - start);
}

double Scale::pixelWithin(double value) const {
  return pixelOf(std::clamp(value, values.low, values.high));
}

double Scale::valueAt(double pixel) const {
  if (start == end) return values.low;
  return std::lerp(values.low, values.high, std::clamp((pixel - start) / (end - start), 0.0, 1.0));
}

double Scale::resolution() const {
  return (values.high - values.low) / std::max(1.0, std::abs(end - start));
}

std::vector<double> ticksOf(Range values, double step) {
  constexpr int kMostTicks = 200;
  std::vector<double> ticks;
  const double first = std::ceil(values.low / step - 1e-9);
  for (int index = 0; index < kMostTicks && first + index <= values.high / step + 1e-9; ++index) {
    ticks.push_back((first + index) * step);
  }
  return ticks;
}

int decimalsOfStep(double step) {
  return std::max(0, static_cast<int>(std::ceil(-std::log10(step) - 1e-9)));
}

QString tickLabel(double value, double step) {
  if (std::abs(value) < step / 2) return QStringLiteral("0");
  if (step >= 1e12 || step < 1e-9) return QString::number(value, 'g', 6);
  if (step >= 1e6) return QString::number(value / 1e6, 'f', 0) + u'M';
  if (step >= 5e3) return QString::number(value / 1e3, 'f', 0) + u'k';
  return QString::number(value, 'f', decimalsOfStep(step));
}

}  // namespace greenline
