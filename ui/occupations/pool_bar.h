#pragma once

#include <QFrame>
#include <QLabel>
#include <QPushButton>

#include "core/model/search_pool.h"

namespace greenline {

// Shows the pool of the current and the pinned occupations, and the additions that would move it most.
class PoolBar : public QFrame {
  Q_OBJECT

 public:
  explicit PoolBar(QWidget* parent = nullptr);

  void setPool(const Substitutes& answer, SearchPool pool);

 signals:
  void additionChosen(const QString& name);

 private:
  SearchPool pool_;
  QLabel* text_;
  QPushButton* copy_;
};

}  // namespace greenline
