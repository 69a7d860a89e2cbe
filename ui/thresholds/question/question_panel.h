#pragma once

#include <QAction>
#include <QStackedWidget>

#include "ui/thresholds/session.h"

namespace greenline {

// Asks the question in four short steps, and keeps everything else behind More.
class QuestionPanel : public QStackedWidget {
  Q_OBJECT

 public:
  struct Parts {
    QList<QAction*> dataActions;
    QAction* prepare = nullptr;     // This leads to the Data tab.
    QWidget* todaysRule = nullptr;  // The panel takes this field over.
    QAction* build = nullptr;       // This leads to the buttons that build today's rule.
  };

  QuestionPanel(ThresholdSession& session, const Parts& parts, QWidget* parent = nullptr);

 private:
  QWidget* stepsPage(const Parts& parts);
  QWidget* morePage();

  ThresholdSession& session_;
};

}  // namespace greenline
