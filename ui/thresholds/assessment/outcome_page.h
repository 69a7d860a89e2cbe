#pragma once

#include <QLabel>

#include "ui/thresholds/assessment/assessment_page.h"

namespace greenline {

class FrontierChart;

// Shows what the outcome says of the alternative, and places the rules by their outcome.
class OutcomePage : public AssessmentPage {
  Q_OBJECT

 public:
  explicit OutcomePage(Document& document, QWidget* parent = nullptr);

  Chart* chart() const override;

 signals:
  void ruleChosen(const greenline::Rule& rule);

 protected:
  void showControls(const ThresholdWork& /*work*/) override {}
  void showResults(const std::shared_ptr<const Analysis>& analysis, const Assessment* alternative) override;

 private:
  void showTable(const Analysis& analysis, const Assessment* alternative);

  QLabel* change_;
  QLabel* reading_;
  TextTableView* table_;
  FrontierChart* chart_;
  QLabel* remarks_;
  std::shared_ptr<const Analysis> drawn_;
};

}  // namespace greenline
