#pragma once

#include <QDoubleSpinBox>

namespace greenline {

// Shows a fraction as a percentage.
class FractionBox : public QDoubleSpinBox {
  Q_OBJECT

 public:
  FractionBox(double least, double most, double initial, QWidget* parent = nullptr);

  // Returns exactly the number that the same digits give as a flag: 97.3% is 0.973.
  double fraction() const;
  // Emits nothing, and leaves alone what is being typed unless the value differs.
  void showFraction(double fraction);
};

}  // namespace greenline
