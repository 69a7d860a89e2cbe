#include <QCoreApplication>
#include <algorithm>

#include "core/base/format.h"
#include "core/model/similarity.h"
#include "core/request/edits.h"
#include "ui/common/goal_controls.h"
#include "ui/common/number_box.h"
#include "ui/common/text.h"
#include "ui/thresholds/question/form.h"
#include "ui/thresholds/question/forms.h"

namespace greenline {
namespace {

// This type only lends tr() to the free functions below.
struct GoalText {
  Q_DECLARE_TR_FUNCTIONS(GoalForms)
};

using Number = RequestForm::Number;
using Span = std::optional<Range>;
constexpr double kNoCeiling = 1e15;

template <typename Value>
RequestForm::Binding<Value> limitBinding(Value Limits::*limit) {
  return {[limit](const Request& request) { return request.limits.*limit; },
          [limit](Request& request, Value value) { request.limits.*limit = value; }};
}

template <typename Value>
RequestForm::Binding<Value> cutoffBinding(const std::string& score, Value CutoffLimit::*part) {
  return {[=](const Request& request) { return cutoffLimitOn(request.limits, score).*part; },
          [=](Request& request, Value value) {
            CutoffLimit limit = cutoffLimitOn(request.limits, score);
            limit.*part = value;
            setCutoffLimit(request.limits, limit);
          }};
}

// Makes the boxes for the step and the range of each searched score.
QWidget* cutoffLimits(RequestForm& form, const std::vector<std::string>& scores) {
  auto* panel = new QWidget;
  auto* grid = new QGridLayout(panel);
  grid->setContentsMargins(0, 0, 0, 0);
  grid->setVerticalSpacing(2);
  grid->setColumnStretch(0, 2);
  grid->setColumnStretch(1, 5);
  grid->addWidget(smallPrint(GoalText::tr("In steps of")), 0, 0);
  grid->addWidget(smallPrint(GoalText::tr("Cutoff held between")), 0, 1);
  int row = 1;
  for (const std::string& score : scores) {
    QLabel* name = plainLabel(toQt(score));
    name->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    grid->addWidget(name, row++, 0, 1, 2);
    grid->addWidget(
        form.number({GoalText::tr("Step of %1").arg(toQt(score)),
                     GoalText::tr("Cutoffs are multiples of this, as a policy would state them: 10, or 0.05.")},
                    {GoalText::tr("any"), 1, {1e-9, kNoCeiling}, 1}, cutoffBinding(score, &CutoffLimit::step)),
        row, 0);
    grid->addWidget(form.range({GoalText::tr("Cutoff on %1").arg(toQt(score)),
                                GoalText::tr("Every suggestion must have a cutoff on this score, and in this range. "
                                             "The same number twice locks it.")},
                               {GoalText::tr("any")}, cutoffBinding(score, &CutoffLimit::range)),
                    row++, 1);
  }
  return panel;
}

}  // namespace

QWidget* goalForm(ThresholdSession& session) {
  auto* form = new RequestForm(session);
  auto* goal = new GoalControls;
  goal->layout()->setSpacing(4);
  form->rows().addRow(goal);
  form->follow(goal, [goal, &session](const Request& request) {
    goal->setGoal(request.goal);
    const Analysis* base = session.base();
    if (base) goal->setDefaultTarget(base->inputs.pool->focusShare(), GoalText::tr("Same as in the pool"));
  });
  QObject::connect(goal, &GoalControls::edited, form, [&session](const GoalSpec& spec, const QString& label) {
    session.edit(label, [&](ThresholdWork& work) { work.request.goal = spec; });
  });

  QWidget* size = form->addRange(
      {GoalText::tr("Seats, × today"),
       GoalText::tr("How many an alternative may select, as multiples of the number selected today. For about the "
                    "same number, try 0.95 to 1.05.")},
      {.step = 0.05, .allowed = {0, kNoCeiling}},
      {[](const Request& request) { return request.limits.size; },
       [](Request& request, Span range) { request.limits.size = *range; }});
  form->follow(size, [size](const Request& request) { size->setEnabled(!request.limits.seats); });
  QLabel* seats = hintLabel();
  seats->setObjectName("seatRange");
  form->rows().addRow(seats);
  QObject::connect(&session, &ThresholdSession::figuresChanged, seats, [seats, &session] {
    const auto& figures = session.figures();
    if (!figures || !session.hasCurrentRule()) return seats->clear();
    const Range range = seatsWithin(*session.pool(), seatRange(figures->request.limits, figures->current.selected));
    if (range.low > range.high) return seats->setText(GoalText::tr("No number of these applicants fits that range."));
    seats->setText(
        GoalText::tr("May select %1 to %2.").arg(toQt(formatCount(range.low)), toQt(formatCount(range.high))));
  });
  return form;
}

QWidget* limitsForm(ThresholdSession& session) {
  auto* form = new RequestForm(session);
  const QString any = GoalText::tr("any");
  form->addRange({GoalText::tr("Seats"), GoalText::tr("The fewest and the most that an alternative may select. When "
                                                      "given, this takes the place of the size.")},
                 {any, 10, {0, kNoCeiling}, 100}, limitBinding(&Limits::seats));
  form->addNumber({GoalText::tr("Most conditions"), GoalText::tr("Rules with fewer cutoffs are easier to explain.")},
                  {any, 1, {1, kMaxScores}, 1, true},
                  {[](const Request& request) { return Number(request.limits.maxConditions); },
                   [](Request& request, Number most) { request.limits.maxConditions = std::optional<int>(most); }});
  form->addNumber({GoalText::tr("Min. impact ratio"),
                   GoalText::tr("Every group's selection rate must be at least this fraction of the highest group's. "
                                "0.8 is a common benchmark.")},
                  {GoalText::tr("none"), 0.05, {0, 1}, kImpactBenchmark}, limitBinding(&Limits::minImpactRatio));
  QCheckBox* exempt = form->addSwitch(
      {GoalText::tr("Exempt groups under %1").arg(toQt(formatPercent(kSmallGroupShare, 0))),
       GoalText::tr("Groups that are so small a part of the pool need not reach the ratio. They are still shown.")},
      limitBinding(&Limits::exemptSmallGroups));
  form->addColumn({GoalText::tr("Outcome"),
                   GoalText::tr("A later result, as a number or yes/no: passed, repaid, first-year grade. Its mean "
                                "among those selected is shown for each rule.")},
                  &PoolSpec::outcome, GoalText::tr("None"));
  NumberBox* floor = form->addNumber(
      {GoalText::tr("Min. outcome"),
       GoalText::tr("The least mean outcome allowed. For a yes/no outcome give a fraction, such as 0.9.")},
      {GoalText::tr("none"), 0.01}, limitBinding(&Limits::minOutcome));

  auto* slot = new QVBoxLayout;
  form->rows().addRow(slot);
  const auto listed = std::make_shared<std::vector<std::string>>();
  form->follow(form, [=](const Request& request) {
    exempt->setEnabled(request.limits.minImpactRatio.has_value());
    floor->setEnabled(!request.pool.outcome.empty());
    const std::vector<std::string> scores = searchedScores(request);
    if (std::exchange(*listed, scores) == scores) return;
    if (const std::unique_ptr<QLayoutItem> old{slot->takeAt(0)}) delete old->widget();
    slot->addWidget(cutoffLimits(*form, scores));
  });
  return form;
}

QWidget* searchForm(ThresholdSession& session) {
  auto* form = new RequestForm(session);
  QList<RequestForm::Choice> measures;
  for (const SimilarityMeasure* measure : similarityMeasures()) {
    const QString name = toQt(measure->name());
    measures.append({name.left(1).toUpper() + name.mid(1), name, toQt(measure->description())});
  }
  form->addChoice({GoalText::tr("Similarity"), GoalText::tr("How nearness to the current rule is measured.")}, measures,
                  {[](const Request& request) { return toQt(request.similarity); },
                   [](Request& request, const QString& name) { request.similarity = toStd(name); }});
  QLabel* meaning = smallPrint();
  form->rows().addRow(meaning);
  form->follow(meaning, [meaning, measures](const Request& request) {
    const auto chosen = std::ranges::find(measures, toQt(request.similarity), &RequestForm::Choice::value);
    meaning->setText(chosen == measures.end() ? QString() : chosen->explanation);
  });
  form->addNumber({GoalText::tr("Suggestions"), GoalText::tr("The most alternatives to list.")},
                  {.allowed = {1, 50}, .whole = true},
                  {[](const Request& request) { return request.effort.top; },
                   [](Request& request, Number top) { request.effort.top = static_cast<int>(*top); }});
  form->addNumber({GoalText::tr("Time limit, s"),
                   GoalText::tr("After so many seconds a search stops, with the best rule that it has found.")},
                  {.step = 5, .allowed = {0.1, 86400}},
                  {[](const Request& request) { return request.effort.timeLimitSeconds; },
                   [](Request& request, Number seconds) { request.effort.timeLimitSeconds = *seconds; }});
  form->addSwitch({GoalText::tr("Find the whole trade-off"),
                   GoalText::tr("With many scores, the suggestions come sooner without the frontier.")},
                  {[](const Request& request) { return request.effort.frontier; },
                   [](Request& request, bool wanted) { request.effort.frontier = wanted; }});
  return form;
}

}  // namespace greenline
