#pragma once

#include <QLabel>
#include <QPushButton>
#include <QWidget>

#include "core/model/ranking.h"

namespace greenline {

// Describes the alternative that the user is looking at, and offers what can be done with it.
class SelectionBar : public QWidget {
  Q_OBJECT

 public:
  explicit SelectionBar(QWidget* parent = nullptr);

  void setSelection(const Substitutes& answer, const Candidate& selected, const std::vector<std::string>& pinned);

 signals:
  void pinToggled(const QString& name);
  void madeCurrent(const QString& name);

 private:
  QString name_;
  QLabel* text_;
  QPushButton* pin_;
  QPushButton* makeCurrent_;
};

}  // namespace greenline
