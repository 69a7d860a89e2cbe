#pragma once

#include <QAction>
#include <QMenu>

#include "core/rule/translate.h"
#include "ui/thresholds/session.h"

namespace greenline {

// Holds the actions on the alternative in view.
class RuleActions : public QObject {
  Q_OBJECT

 public:
  // `page` is the parent of this and of any dialog.
  RuleActions(ThresholdSession& session, QWidget* page);

  QAction& pin() { return pin_; }
  // The menu copies the rule as text, SQL or a formula, or applies it to a file.
  QMenu& use() { return *use_; }

 signals:
  void done(const QString& remark);

 private:
  using Translate = std::function<Translation(const Rule&, const DataSource&, const Table&)>;
  void addCopy(QMenu& menu, const QString& text, const Translate& translate);
  void copy(const Translation& translation);
  const Rule& rule() const { return session_.figures()->alternative->rule; }
  void refresh();

  ThresholdSession& session_;
  QAction pin_;
  QMenu* use_;
  Job job_;
};

}  // namespace greenline
