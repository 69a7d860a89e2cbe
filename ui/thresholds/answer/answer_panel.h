#pragma once

#include <QProgressBar>
#include <QPushButton>

#include "ui/charts/frontier/frontier_chart.h"
#include "ui/common/notice.h"
#include "ui/common/text.h"
#include "ui/thresholds/pacing.h"
#include "ui/thresholds/rule_editor.h"

namespace greenline {

// Shows the answer: a sentence, both rules' figures, and what the search found.
class AnswerPanel : public QWidget {
  Q_OBJECT

 public:
  // `pin` pins the alternative, and `use` is the menu of ways to take it elsewhere.
  AnswerPanel(ThresholdSession& session, RuleEditor& editor, QAction& pin, QMenu& use, QWidget* parent = nullptr);

  // The panel's small frontier is left out while the large one is in view.
  void setFrontierShown(bool shown);

 private:
  QWidget* searchPart(RuleEditor& editor);
  void showFigures();
  void showSearch();
  void placeFrontier();

  ThresholdSession& session_;
  QLabel* sentence_;
  QLabel* verdict_;
  QLabel* heldOut_ = smallPrint();
  QLabel* status_ = smallPrint();
  Notice* error_ = new Notice;
  QProgressBar* progress_ = new QProgressBar;
  QPushButton* stop_ = new QPushButton;
  QPushButton* again_ = new QPushButton;
  FrontierChart* frontier_ = nullptr;
  bool frontierWanted_ = true;
  RepaintHold* hold_ = nullptr;
};

}  // namespace greenline
