#pragma once

#include <QAbstractSpinBox>
#include <limits>
#include <optional>

#include "core/base/range.h"

namespace greenline {

// Unlike Qt's spin boxes, this one can be blank and keeps every digit that is typed.
class NumberBox : public QAbstractSpinBox {
  Q_OBJECT

 public:
  struct Options {
    QString blankText;  // This says what blank means. With no text, the box cannot be left blank.
    double step = 1;
    Range allowed{std::numeric_limits<double>::lowest(), std::numeric_limits<double>::max()};
    double start = 0;  // Stepping up or down from blank leads here.
    bool whole = false;
  };

  explicit NumberBox(Options options, QWidget* parent = nullptr);

  // Does not emit edited(), and leaves any typing alone unless the value differs.
  void setValue(std::optional<double> value);
  std::optional<double> value() const { return value_; }
  void setStepping(double step, double start);

  void stepBy(int steps) override;
  QSize sizeHint() const override;
  QSize minimumSizeHint() const override;

 signals:
  void edited(std::optional<double> value);

 protected:
  StepEnabled stepEnabled() const override { return StepUpEnabled | StepDownEnabled; }
  void wheelEvent(QWheelEvent* event) override;

 private:
  void readText();
  void showValue();

  Options options_;
  std::optional<double> value_;
};

}  // namespace greenline
