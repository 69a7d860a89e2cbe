#pragma once

#include <QListWidget>

#include "ui/thresholds/rule_editor.h"

namespace greenline {

// Lists the search's suggestions or, when nothing qualifies, the closest rule and what would have to give.
class SuggestionList : public QListWidget {
  Q_OBJECT

 public:
  SuggestionList(ThresholdSession& session, RuleEditor& editor, QWidget* parent = nullptr);

  QSize minimumSizeHint() const override { return {120, 84}; }
  QSize sizeHint() const override { return minimumSizeHint(); }

 private:
  void fill();
  void add(const RuleFigures& figures, const QString& remark);
  void markAlternative();

  ThresholdSession& session_;
  std::vector<Rule> rules_;
};

}  // namespace greenline
