#pragma once

#include <QListWidget>
#include <QPushButton>

#include "core/table/prepare/steps.h"
#include "ui/thresholds/session.h"

class QLabel;

namespace greenline {

// Lists what has been done to the data, and takes a step back. It works even while the data cannot be read.
class StepList : public QWidget {
  Q_OBJECT

 public:
  explicit StepList(ThresholdSession& session, QWidget* parent = nullptr);

 private:
  void refresh();
  void removeSelected();

  ThresholdSession& session_;
  std::vector<PreparationStep> steps_;
  QLabel* heading_;
  QListWidget* list_ = new QListWidget;
  QPushButton* remove_;
};

}  // namespace greenline
