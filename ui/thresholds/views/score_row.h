#pragma once

#include <QLabel>

#include "ui/charts/plots/histogram_chart.h"
#include "ui/thresholds/rule_editor.h"
#include "ui/thresholds/views/background_sweep.h"
#include "ui/thresholds/views/cutoff_slider.h"

namespace greenline {

// Lets the user type or step the edited rule's cutoff on one score or formula. Blank means no cutoff.
class CutoffBox : public QWidget {
  Q_OBJECT

 public:
  CutoffBox(const std::function<ScoreAxis()>& axis, RuleEditor& editor, QWidget* parent = nullptr);
};

// Shows one histogram, with the box and the slider for its cutoff in the route being worked on.
class ScoreRow : public QWidget {
  Q_OBJECT

 public:
  ScoreRow(const Histogram& histogram, ThresholdSession& session, RuleEditor& editor, QWidget* parent = nullptr);

  void setHistogram(const Histogram& histogram);

  HistogramChart& chart() const { return *chart_; }
  CutoffSlider& slider() const { return *slider_; }

 protected:
  void showEvent(QShowEvent* event) override;

 private:
  void refresh();
  void showHeading(const Histogram& histogram);

  ThresholdSession& session_;
  RuleEditor& editor_;
  HistogramChart* chart_;
  CutoffSlider* slider_;
  QLabel* name_;
  QLabel* remarks_;
  BackgroundSweep backgroundSweep_;
};

}  // namespace greenline
