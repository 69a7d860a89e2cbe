#pragma once

#include <QAction>
#include <QBoxLayout>
#include <QMenu>

#include "ui/common/elided_label.h"
#include "ui/thresholds/answer/figure_tile.h"
#include "ui/thresholds/rule_inputs.h"

namespace greenline {

class VerdictLabel;

// Leads with the answer: the alternative, its figures beside today's, and the verdict. Its height never changes.
class AnswerBanner : public QWidget {
  Q_OBJECT

 public:
  // `pin` pins the alternative, and `use` is the menu of ways to take it elsewhere.
  AnswerBanner(ThresholdSession& session, const RuleInputs& inputs, QAction& pin, QMenu& use,
               QWidget* parent = nullptr);

 protected:
  void paintEvent(QPaintEvent* event) override;

 private:
  void showFigures();
  void showVerdict();
  void showOutlook();

  ThresholdSession& session_;
  QList<FigureTile*> tiles_;
  VerdictLabel* verdict_;
  ElidedLabel* outlook_ = new ElidedLabel(ElidedLabel::Look::Quiet);
  ElidedLabel* scores_ = new ElidedLabel(ElidedLabel::Look::Quiet);
};

}  // namespace greenline
