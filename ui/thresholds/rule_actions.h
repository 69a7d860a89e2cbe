#pragma once

#include <QAction>
#include <QMenu>

#include "ui/thresholds/rule_editor.h"

namespace greenline {

// Holds the actions on the alternative in view.
class RuleActions : public QObject {
  Q_OBJECT

 public:
  // `page` is the parent of this and of any dialog.
  RuleActions(ThresholdSession& session, RuleEditor& editor, QWidget* page);

  QAction& pin() { return pin_; }
  // The menu copies the rule as text, SQL or a formula, or applies it to a file.
  QMenu& use() { return *use_; }

 signals:
  void done(const QString& remark);

 private:
  void addCopy(const QString& text, const std::function<std::string(const Rule&)>& translate);
  void refresh();

  ThresholdSession& session_;
  RuleEditor& editor_;
  QAction pin_;
  QMenu* use_;
};

}  // namespace greenline
