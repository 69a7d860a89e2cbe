#pragma once

#include <QObject>

#include "core/distribution/sweep.h"
#include "ui/charts/plots/score_chart.h"
#include "ui/thresholds/session.h"

namespace greenline {

// Turns drags and typing into edits of the current rule or the alternative, whichever is being edited.
class RuleEditor : public QObject {
  Q_OBJECT

 public:
  static constexpr int kSliderStops = 1000;

  explicit RuleEditor(ThresholdSession& session, QObject* parent = nullptr);

  // The user's choice, unless there is no current rule to edit, or none to find an alternative to.
  RuleRole role() const;
  void setRole(RuleRole role);
  ShownRules shown() const;
  // The rule being edited. An alternative starts from the current rule when there is none yet.
  Rule rule() const;

  // One undo step.
  void setRule(RuleRole role, const Rule& rule);
  // Goes back to whatever the search finds best.
  void showBest();
  // One undo step until finish().
  void dragRule(const Rule& rule);
  void dragCutoffs(const std::vector<DraggedCutoff>& cutoffs);
  void finish();
  // Shows the rules on the chart, and takes its drags.
  void attach(ScoreChart& chart);

  // The cutoffs that the edited rule can take. An alternative keeps to the step that the limits ask for.
  CutoffAxis cutoffsOn(const ScoreAxis& axis, int most = kSliderStops) const;
  // The edited rule with those cutoffs varied. The session must have figures.
  SweepSpec sweepOver(const CutoffAxis& x, const std::optional<CutoffAxis>& y = {}) const;

 signals:
  // The rules, the role, or anything that they are measured by.
  void changed();

 private:
  void write(RuleRole role, const Rule& rule);

  ThresholdSession& session_;
  RuleRole chosen_ = RuleRole::Alternative;
};

}  // namespace greenline
