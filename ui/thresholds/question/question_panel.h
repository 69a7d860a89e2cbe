#pragma once

#include <QAction>
#include <QScrollArea>

#include "ui/thresholds/session.h"

namespace greenline {

// Shows the data and everything that is asked of it, except the rules.
class QuestionPanel : public QScrollArea {
  Q_OBJECT

 public:
  // The data's actions become buttons beside its name, and `prepare` one below the notes on it.
  QuestionPanel(ThresholdSession& session, const QList<QAction*>& dataActions, QAction& prepare,
                QWidget* parent = nullptr);
};

}  // namespace greenline
