#pragma once

#include "ui/charts/frontier/frontier_chart.h"
#include "ui/thresholds/rule_editor.h"

namespace greenline {

// Makes a frontier chart that follows the session, and loads the rule that is clicked. The caller owns it.
FrontierChart* sessionFrontier(ThresholdSession& session, RuleEditor& editor);

// Shows the frontier at full size, in people's units or the paper's, and explains it.
class TradeoffView : public QWidget {
  Q_OBJECT

 public:
  TradeoffView(ThresholdSession& session, RuleEditor& editor, QWidget* parent = nullptr);

  FrontierChart* chart() const { return chart_; }

 private:
  FrontierChart* chart_;
};

}  // namespace greenline
