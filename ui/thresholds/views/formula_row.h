#pragma once

#include <QSlider>
#include <vector>

#include "ui/common/number_box.h"
#include "ui/thresholds/views/score_row.h"

namespace greenline {

// Shows a formula's histogram and cutoff, with a slider and a box for each of its weights.
class FormulaRow : public QWidget {
  Q_OBJECT

 public:
  FormulaRow(const RuleFormula& formula, const Histogram& histogram, Grouping grouping, ThresholdSession& session,
             RuleEditor& editor, QWidget* parent = nullptr);

  ScoreRow& scoreRow() const { return *row_; }

 private:
  struct WeightControls {
    QSlider* slider = nullptr;
    NumberBox* box = nullptr;
    Stops stops;
  };

  QLayout* weightLines();
  void follow();
  void showWeights();

  ThresholdSession& session_;
  RuleEditor& editor_;
  RuleFormula formula_;
  Grouping grouping_;
  ScoreRow* row_ = nullptr;
  std::vector<WeightControls> weights_;
  Job job_;
};

}  // namespace greenline
