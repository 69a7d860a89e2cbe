#pragma once

#include <QAction>
#include <QScrollArea>

#include "ui/thresholds/session.h"

namespace greenline {

// Shows the data and everything that is asked of it, except the rules.
class QuestionPanel : public QScrollArea {
  Q_OBJECT

 public:
  // The actions become buttons beside the data's name.
  QuestionPanel(ThresholdSession& session, const QList<QAction*>& dataActions, QWidget* parent = nullptr);
};

}  // namespace greenline
