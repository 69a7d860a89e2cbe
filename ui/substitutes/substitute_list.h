#pragma once

#include <QListView>
#include <QStandardItemModel>

#include "core/model/ranking.h"

namespace greenline {

// Shows each alternative to review, and each pinned one, as a card with its name, standing and figures.
class SubstituteList : public QListView {
  Q_OBJECT

 public:
  explicit SubstituteList(QWidget* parent = nullptr);

  // Neither emits chosen().
  void setAnswer(const Substitutes& answer, const std::vector<std::string>& pinned);
  void select(const std::string& name);

 signals:
  void chosen(const QString& name);

 protected:
  void selectionChanged(const QItemSelection& selected, const QItemSelection& deselected) override;

 private:
  QStandardItemModel* cards_;
  bool updating_ = false;
};

}  // namespace greenline
