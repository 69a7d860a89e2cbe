#pragma once

#include <QLineEdit>
#include <QRadioButton>
#include <QToolButton>
#include <QWidget>

#include "ui/common/notice.h"
#include "ui/thresholds/rule_editor.h"

class QGridLayout;

namespace greenline {

// Shows both rules as text, and lets the user choose which one the sliders move.
class RuleBar : public QWidget {
  Q_OBJECT

 public:
  RuleBar(ThresholdSession& session, RuleEditor& editor, QWidget* parent = nullptr);

 private:
  struct Row {
    RuleRole role;
    QRadioButton* choice = new QRadioButton;
    QLineEdit* text = new QLineEdit;
    QString shown;
  };

  void addRow(QGridLayout& grid, Row& row);
  void read(Row& row);
  void refresh();
  void showText(Row& row, const QString& text);

  ThresholdSession& session_;
  RuleEditor& editor_;
  Row current_{RuleRole::Current};
  Row alternative_{RuleRole::Alternative};
  QToolButton* best_ = new QToolButton;
  Notice* problem_ = new Notice;
};

}  // namespace greenline
