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

  // Returns the user's choice, unless there is no current rule to edit, or none to find an alternative to.
  RuleRole role() const;
  void setRole(RuleRole role);
  ShownRules shown() const;
  // Returns the rule being edited. An alternative starts from the current rule when there is none yet.
  Rule rule() const;

  // Each call is one undo step.
  void setRule(RuleRole role, const Rule& rule);
  // Goes back to whatever the search finds best.
  void showBest();
  // All drags until finish() make one undo step.
  void dragRule(const Rule& rule);
  void dragCutoffs(const std::vector<DraggedCutoff>& cutoffs);
  void finish();
  // Shows the rules on the chart, and takes its drags.
  void attach(ScoreChart& chart);

  // Returns the cutoffs that the edited rule can take. An alternative keeps to the step that the limits ask for.
  CutoffAxis cutoffsOn(const ScoreAxis& axis, int most = kSliderStops) const;
  // Describes a sweep that varies those cutoffs of the edited rule. The session must have figures.
  SweepSpec sweepOver(const CutoffAxis& x, const std::optional<CutoffAxis>& y = {}) const;

 signals:
  // The rules, the role, or something that they are measured by has changed.
  void changed();

 private:
  void write(RuleRole role, const Rule& rule);

  ThresholdSession& session_;
  RuleRole chosen_ = RuleRole::Alternative;
};

}  // namespace greenline
