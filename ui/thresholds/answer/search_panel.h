#pragma once

#include <QProgressBar>
#include <QPushButton>

#include "ui/charts/frontier/frontier_chart.h"
#include "ui/common/notice.h"
#include "ui/common/text.h"
#include "ui/thresholds/answer/suggestion_list.h"
#include "ui/thresholds/pacing.h"

namespace greenline {

// Shows how far the search has come and what it has found, with a small frontier if there is room.
class SearchPanel : public QWidget {
  Q_OBJECT

 public:
  SearchPanel(ThresholdSession& session, RuleEditor& editor, QWidget* parent = nullptr);

  void setFrontierShown(bool shown);

 protected:
  void resizeEvent(QResizeEvent* event) override;

 private:
  void showSearch();
  void placeFrontier();

  ThresholdSession& session_;
  QLabel* status_ = smallPrint();
  Notice* error_ = new Notice;
  QProgressBar* progress_ = new QProgressBar;
  QPushButton* stop_ = new QPushButton(tr("Stop"));
  QPushButton* again_ = new QPushButton(tr("Search again"));
  QPushButton* settle_ = new QPushButton;
  SuggestionList* list_;
  FrontierChart* frontier_;
  bool frontierWanted_ = true;
  QTimer placing_;
  RepaintHold* hold_ = new RepaintHold(this);
};

}  // namespace greenline
