#pragma once

#include <QCheckBox>
#include <QComboBox>
#include <QDoubleSpinBox>
#include <QLabel>
#include <QWidget>

#include "core/model/goal.h"

namespace greenline {

// The target, the minimum diversity and the measure, with the shares that they allow spelt out.
class GoalControls : public QWidget {
  Q_OBJECT

 public:
  explicit GoalControls(QWidget* parent = nullptr);

  // Shows a goal without emitting edited().
  void setGoal(const GoalSpec& goal);
  // The target while the user has set none, and where it comes from, such as "Same as the pool".
  void setDefaultTarget(double target, const QString& source);

 signals:
  // `label` names the change for Document::edit.
  void edited(const greenline::GoalSpec& goal, const QString& label);

 private:
  void refresh();
  void commit(const QString& label);

  GoalSpec goal_;
  double defaultTarget_ = 0.5;
  QDoubleSpinBox* target_;
  QCheckBox* useDefault_;
  QDoubleSpinBox* minimum_;
  QComboBox* measure_;
  QLabel* band_;
};

}  // namespace greenline
