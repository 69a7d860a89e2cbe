#pragma once

#include <QPushButton>
#include <QWidget>

#include "core/model/ranking.h"
#include "ui/common/text_table.h"

namespace greenline {

// Compares the current criterion and the pinned alternatives, in a column each.
class ComparisonView : public QWidget {
  Q_OBJECT

 public:
  explicit ComparisonView(QWidget* parent = nullptr);

  // Returns how many alternatives are compared.
  int setAnswer(const Substitutes& answer, const std::vector<std::string>& pinned);

 signals:
  void unpinned(const QString& name);

 private:
  TextTableView* table_;
  QPushButton* unpin_;
  QPushButton* export_;
};

}  // namespace greenline
