#pragma once

#include <QWidget>

#include "core/analysis/headline.h"

namespace greenline {

// Shows one figure before and after, with its name above and a detail below. Its size does not follow its text.
class FigureTile : public QWidget {
  Q_OBJECT

 public:
  explicit FigureTile(QWidget* parent = nullptr);

  void setFigure(const HeadlineFigure& figure);
  const HeadlineFigure& figure() const { return figure_; }

 protected:
  void paintEvent(QPaintEvent* event) override;

 private:
  QFont scaledFont(double factor, bool bold = false) const;

  HeadlineFigure figure_;
};

}  // namespace greenline
