#pragma once

#include <QWidget>

#include "core/analysis/brief.h"

namespace greenline {

// Shows one figure before and after, with its name above and a detail below. Its size does not follow its text.
class FigureTile : public QWidget {
  Q_OBJECT

 public:
  explicit FigureTile(QWidget* parent = nullptr);

  void setFigure(const BriefFigure& figure);
  const BriefFigure& figure() const { return figure_; }

 protected:
  void paintEvent(QPaintEvent* event) override;

 private:
  QFont scaledFont(double factor, bool bold = false) const;

  BriefFigure figure_;
};

}  // namespace greenline
