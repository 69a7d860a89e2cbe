#include "ui/thresholds/rule_editor.h"

#include <algorithm>

#include "core/request/edits.h"

namespace greenline {

RuleEditor::RuleEditor(ThresholdSession& session, QObject* parent) : QObject(parent), session_(session) {
  connect(&session, &ThresholdSession::figuresChanged, this, &RuleEditor::changed);
}

RuleRole RuleEditor::role() const {
  if (!session_.work().request.pool.currentColumn.empty()) return RuleRole::Alternative;
  return session_.hasCurrentRule() ? chosen_ : RuleRole::Current;
}

void RuleEditor::setRole(RuleRole role) {
  chosen_ = role;
  emit changed();
}

ShownRules RuleEditor::shown() const {
  ShownRules rules{.edited = role()};
  if (const auto& figures = session_.figures()) {
    rules.current = figures->current.rule;
    if (figures->alternative) rules.alternative = figures->alternative->rule;
  }
  return rules;
}

Rule RuleEditor::rule() const {
  const ShownRules rules = shown();
  const Rule* edited = rules.of(rules.edited);
  return edited ? *edited : rules.current;
}

void RuleEditor::setRule(RuleRole role, const Rule& rule) {
  finish();
  chosen_ = role;
  write(role, rule);
  finish();
  emit changed();
}

void RuleEditor::showBest() {
  session_.edit(tr("Show the Best Alternative"), [](ThresholdWork& work) { work.alternative.reset(); });
}

void RuleEditor::dragRule(const Rule& rule) {
  chosen_ = role();
  if (rule != this->rule()) write(chosen_, rule);
}

void RuleEditor::dragCutoffs(const std::vector<DraggedCutoff>& cutoffs) {
  Rule moved = rule();
  for (const DraggedCutoff& cutoff : cutoffs) {
    const auto axis = std::ranges::find(session_.axes(), cutoff.score, &ScoreAxis::name);
    if (axis == session_.axes().end()) return;
    const CutoffAxis along = cutoffsOn(*axis);
    const Range ends = axis->edges.range();
    const bool atLoosest = along.loosest() == 0 ? cutoff.value <= ends.low : cutoff.value >= ends.high;
    moved = along.applied(moved, atLoosest ? along.loosest() : along.stops.nearest(cutoff.value));
  }
  dragRule(moved);
}

void RuleEditor::finish() {
  session_.document().endDrag();
}

void RuleEditor::write(RuleRole role, const Rule& rule) {
  const QString label = role == RuleRole::Current ? tr("Change the Current Rule") : tr("Change the Alternative");
  session_.document().drag(label, [&](Project& project) {
    ThresholdWork& work = project.thresholds;
    if (role == RuleRole::Current) return setCurrentRule(work.request, rule);
    work.alternative = rule;
    addScoresOf(work.request, rule);
  });
}

void RuleEditor::attach(ScoreChart& chart) {
  chart.setRules(shown());
  connect(this, &RuleEditor::changed, &chart, [this, &chart] { chart.setRules(shown()); });
  connect(&chart, &ScoreChart::grabbed, this, [this](RuleRole role) {
    finish();
    setRole(role);
  });
  connect(&chart, &ScoreChart::dragged, this, &RuleEditor::dragCutoffs);
  connect(&chart, &ScoreChart::released, this, &RuleEditor::finish);
}

CutoffAxis RuleEditor::cutoffsOn(const ScoreAxis& axis, int most) const {
  const CutoffLimit limit = cutoffLimitOn(session_.work().request.limits, axis.name);
  return cutoffAxis(axis, rule(), role() == RuleRole::Alternative ? limit.step : std::nullopt, most);
}

SweepSpec RuleEditor::sweepOver(const CutoffAxis& x, const std::optional<CutoffAxis>& y) const {
  const ThresholdSession::Figures& figures = *session_.figures();
  SweepSpec spec{x, y, rule().without(x.score), figures.request.goal};
  if (y) spec.held = spec.held.without(y->score);
  if (role() == RuleRole::Alternative) spec.seats = seatRange(figures.request.limits, figures.current.selected);
  return spec;
}

}  // namespace greenline
