#pragma once

#include <QRadioButton>
#include <QToolButton>
#include <QWidget>

#include "core/rule/advice.h"
#include "ui/common/notice.h"
#include "ui/common/rule_field.h"
#include "ui/thresholds/rule_editor.h"

class QGridLayout;

namespace greenline {

// Shows both rules as text, lets the user choose which one the controls move, and shows that one as routes.
class RuleBar : public QWidget {
  Q_OBJECT

 public:
  RuleBar(ThresholdSession& session, RuleEditor& editor, QWidget* parent = nullptr);

 private:
  struct Row {
    RuleRole role;
    QRadioButton* choice = new QRadioButton;
    RuleField* text = nullptr;
    QString shown;
  };

  void addRow(QGridLayout& grid, Row& row);
  void read(Row& row);
  void seekAdvice(RuleRole role, const StatedRule& stated);
  void refresh();
  void showText(Row& row, const std::optional<Rule>& rule);
  void showRemarks();

  ThresholdSession& session_;
  RuleEditor& editor_;
  Row current_{RuleRole::Current};
  Row alternative_{RuleRole::Alternative};
  QToolButton* best_ = new QToolButton;
  Notice* problem_ = new Notice;
  Notice* remarks_ = new Notice;
  // Advice is about one rule as it was typed, and lapses when that changes.
  struct Advice {
    RuleRole role;
    Rule rule;
    RuleAdvice advice;
  };
  std::optional<Advice> advice_;
  Job adviceJob_;
};

}  // namespace greenline
