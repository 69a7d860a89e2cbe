#pragma once

#include <QCheckBox>
#include <QComboBox>
#include <QDoubleSpinBox>
#include <QLabel>
#include <QWidget>

#include "core/model/goal.h"

namespace greenline {

// Edits the target, the minimum diversity and the measure, and spells out the shares that they allow.
class GoalControls : public QWidget {
  Q_OBJECT

 public:
  explicit GoalControls(QWidget* parent = nullptr);

  // Shows a goal without emitting edited().
  void setGoal(const GoalSpec& goal);
  // Sets the target that applies while the user has set none. `source` names its origin, such as "Same as the pool".
  void setDefaultTarget(double target, const QString& source);
  // A page that has a slider for the minimum needs no second control.
  void hideMinimum();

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
