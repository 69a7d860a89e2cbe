#pragma once

#include <QAction>
#include <QLabel>
#include <QPushButton>

#include "ui/thresholds/session.h"

namespace greenline {

// Stands in for a view while there is no pool. It says what is under way, what went wrong, or what to choose next.
class EmptyState : public QWidget {
  Q_OBJECT

 public:
  EmptyState(ThresholdSession& session, QAction& open, QAction& revise, QAction& prepare, QWidget* parent = nullptr);

 private:
  void refresh();
  void say(const QString& headline, const QString& advice);

  ThresholdSession& session_;
  QLabel* headline_;
  QLabel* advice_;
  QPushButton* open_ = new QPushButton;
  QPushButton* revise_ = new QPushButton;
  QPushButton* prepare_ = new QPushButton;
  QPushButton* undo_ = new QPushButton;
};

}  // namespace greenline
