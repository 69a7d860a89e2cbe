#pragma once

#include <QCompleter>
#include <QLineEdit>
#include <QStringListModel>
#include <functional>
#include <span>

#include "core/rule/text/rule_error.h"
#include "core/table/prepare/summary.h"

namespace greenline {

// Takes a rule or a formula, and offers the names of columns, their values and the words of the language as it is
// typed.
class RuleField : public QLineEdit {
  Q_OBJECT

 public:
  using Columns = std::function<std::span<const ColumnSummary>()>;

  explicit RuleField(Columns columns, QWidget* parent = nullptr);

  // Selects the part of the text that an error is about, if it names one.
  void pointAt(const Error& error);
  QCompleter& choices() { return *completer_; }
  void makeRoomForTwoLines();

 protected:
  void paintEvent(QPaintEvent* event) override;
  bool focusNextPrevChild(bool next) override;
  void keyPressEvent(QKeyEvent* event) override;

 private:
  QFont smallFont() const;
  void offer();
  void insertChoice(const QString& choice);

  Columns columns_;
  QStringListModel* model_ = new QStringListModel(this);
  QCompleter* completer_ = new QCompleter(model_, this);
  int start_ = 0;
};

}  // namespace greenline
