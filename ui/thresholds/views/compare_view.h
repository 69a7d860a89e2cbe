#pragma once

#include <QPushButton>

#include "ui/common/text.h"
#include "ui/common/text_table.h"
#include "ui/thresholds/rule_editor.h"

namespace greenline {

// Shows the current rule, the alternative and every pinned rule side by side.
class CompareView : public QWidget {
  Q_OBJECT

 public:
  CompareView(ThresholdSession& session, RuleEditor& editor, QAction& pin, QWidget* parent = nullptr);

 protected:
  void showEvent(QShowEvent* event) override;

 private:
  struct Column {
    QString heading;
    Rule rule;
    int pin = -1;  // This is the rule's place among the pinned rules, or -1.

    bool operator==(const Column&) const = default;
  };

  void refresh();
  void clearTable();
  void showAssessments(const std::vector<std::optional<Assessment>>& assessments);
  const Column* selectedColumn() const;
  void enableButtons();

  ThresholdSession& session_;
  TextTableView* table_;
  QLabel* shortlist_ = smallPrint();
  QPushButton* review_ = new QPushButton;
  QPushButton* unpin_ = new QPushButton;
  std::shared_ptr<const Analysis> analysis_;
  std::vector<Column> columns_;  // These follow the current rule's column.
  Job job_;
};

}  // namespace greenline
