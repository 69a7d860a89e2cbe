#include <QCoreApplication>
#include <QStackedWidget>
#include <algorithm>
#include <cmath>

#include "core/base/format.h"
#include "core/model/similarity.h"
#include "core/request/aim.h"
#include "core/request/names.h"
#include "ui/common/elided_label.h"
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

// A plain share starts from the lowest that qualified under the target.
void chooseGoal(Request& request, const QString& kind, const Analysis* base) {
  const bool wasRatio = aimsAtImpactRatio(request);
  request.aim.goal = kind == "ratio" ? GoalKind::ImpactRatio : GoalKind::Share;
  if (wasRatio && kind != "ratio") request.limits.minImpactRatio.reset();
  if (kind == "target") request.aim.minShare = request.aim.maxShare = std::nullopt;
  if (kind != "plain" || aimsAtPlainShares(request)) return;
  const double target = request.goal.target.value_or(base ? base->inputs.pool->focusShare() : 0);
  request.aim.minShare = std::clamp(std::round(1000 * (target - 1 + request.goal.minDiversity)) / 1000, 0.0, 1.0);
}

// The rounding turns 33.3 into the same number as 0.333 typed as a flag, which dividing by 100 does not.
constexpr double kPercentSteps = 1e6;

Number percentOf(Number share) {
  return share ? Number(std::round(*share * 100 * kPercentSteps) / kPercentSteps) : std::nullopt;
}

Number shareOf(Number percent) {
  return percent ? Number(std::round(*percent * kPercentSteps) / (100 * kPercentSteps)) : std::nullopt;
}

// Puts each box before the words that follow it.
QWidget* phraseOf(const QList<std::pair<NumberBox*, QString>>& parts) {
  auto* phrase = new QWidget;
  auto* row = new QHBoxLayout(phrase);
  row->setContentsMargins({});
  row->setSpacing(3);
  for (const auto& [box, words] : parts) {
    row->addWidget(box, 1);
    row->addWidget(new QLabel(words));
  }
  return phrase;
}

QWidget* targetPhrase(RequestForm& form) {
  NumberBox* target = form.number(
      {GoalText::tr("Target share"),
       GoalText::tr(
           "The focus group's share of those selected, in percent. Left blank, it is their share of the pool.")},
      {GoalText::tr("pool"), 1, {0, 100}},
      {[](const Request& request) { return percentOf(request.goal.target); },
       [](Request& request, Number percent) { request.goal.target = shareOf(percent); }});
  form.follow(target, [target, &form](const Request& /*request*/) {
    if (const Analysis* base = form.session().base())
      target->setStepping(1, std::round(100 * base->inputs.pool->focusShare()));
  });
  NumberBox* margin = form.number(
      {GoalText::tr("Points either way"), GoalText::tr("By how many percentage points the share may miss the target. "
                                                       "Five points is a diversity of at least 0.95.")},
      {.allowed = {0, 100}},
      {[](const Request& request) { return percentOf(1 - request.goal.minDiversity); },
       [](Request& request, Number points) { request.goal.minDiversity = *shareOf(100 - *points); }});
  return phraseOf({{target, QStringLiteral("% ±")}, {margin, {}}});
}

QWidget* plainSharesPhrase(RequestForm& form) {
  const auto binding = [](std::optional<double> Aim::*share) -> RequestForm::Binding<Number> {
    return {[share](const Request& request) { return percentOf(request.aim.*share); },
            [share](Request& request, Number percent) {
              Aim& aim = request.aim;
              aim.*share = shareOf(percent);
              if (!aim.minShare && !aim.maxShare) aim.minShare = 0;
            }};
  };
  return phraseOf({{form.number({GoalText::tr("Share at least"),
                                 GoalText::tr("The focus group's lowest share of those selected, in percent.")},
                                {GoalText::tr("any"), 1, {0, 100}}, binding(&Aim::minShare)),
                    GoalText::tr("to")},
                   {form.number({GoalText::tr("Share at most"),
                                 GoalText::tr("The focus group's highest share of those selected, in percent.")},
                                {GoalText::tr("any"), 1, {0, 100}, 100}, binding(&Aim::maxShare)),
                    QStringLiteral("%")}});
}

RequestForm::Caption ratioCaption(const QString& name) {
  return {name, GoalText::tr("Every group's selection rate must be at least this fraction of the highest group's. "
                             "0.8, or four fifths, is a common benchmark.")};
}

QWidget* ratioPhrase(RequestForm& form) {
  const auto read = [](const Request& request) { return leastImpactRatio(request).value_or(kUsualMinImpactRatio); };
  return phraseOf({{form.number(ratioCaption(GoalText::tr("Ratio at least")), {.step = 0.05, .allowed = {0, 1}},
                                {read, limitBinding(&Limits::minImpactRatio).write}),
                    GoalText::tr("or more")}});
}

QString goalHint(const ThresholdSession& session) {
  const auto& figures = session.figures();
  if (!figures) return {};
  if (figures->goal.isImpactRatio()) return GoalText::tr("Each group's rate, over the highest rate.");
  const Range band = figures->goal.band();
  const QString qualify = toQt(formatBand(band));
  // Five points either way ask almost nothing when the group is small.
  if (figures->goal.hasTarget() && band.low < figures->goal.target() / 2)
    return GoalText::tr("⚠ Asks little: it accepts %1.").arg(qualify);
  return GoalText::tr("Accepts %1. The pool has %2.")
      .arg(qualify, percentText(session.base()->inputs.pool->focusShare()));
}

// Each kind of goal fills the same two lines, so that nothing below them moves.
void addLevel(RequestForm& form) {
  auto* levels = new QStackedWidget;
  for (QWidget* phrase : {targetPhrase(form), plainSharesPhrase(form), ratioPhrase(form)}) levels->addWidget(phrase);
  levels->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
  form.addRow({GoalText::tr("Of"), {}}, levels);
  form.follow(levels, [levels](const Request& request) {
    levels->setCurrentIndex(aimsAtImpactRatio(request) ? 2 : aimsAtPlainShares(request) ? 1 : 0);
  });
  auto* hint = new ElidedLabel(ElidedLabel::Look::Quiet);
  hint->setObjectName("goalHint");
  hint->setAlignment(Qt::AlignRight);
  form.rows().addRow(hint);
  QObject::connect(&form.session(), &ThresholdSession::figuresChanged, hint,
                   [hint, &form] { hint->setText(goalHint(form.session())); });
}

void addDiversityMeasure(RequestForm& form) {
  QList<RequestForm::Choice> measures;
  for (const DiversityMeasure* measure : diversityMeasures()) {
    const QString name = toQt(measure->name());
    measures.append({name == "close"      ? GoalText::tr("Near the target")
                     : name == "at-least" ? GoalText::tr("The target or more")
                                          : name,
                     name, toQt(measure->description())});
  }
  QComboBox* box = form.addChoice(
      {GoalText::tr("Share is"), GoalText::tr("Whether a share above the target counts as missing it.")}, measures,
      {[](const Request& request) { return toQt(request.goal.measure); },
       [](Request& request, const QString& name) { request.goal.measure = toStd(name); }});
  form.follow(box, [box](const Request& request) { box->setEnabled(aimsNearTarget(request)); });
}

}  // namespace

QWidget* goalStep(ThresholdSession& session) {
  auto* form = new RequestForm(session);
  addGroups(*form);
  form->addChoice(
      {GoalText::tr("Aim at"), GoalText::tr("What an alternative must achieve.")},
      {{GoalText::tr("A target share"), "target",
        GoalText::tr("The focus group's share of those selected is near a target.")},
       {GoalText::tr("A range of shares"), "plain", GoalText::tr("That share is at least, or at most, a percentage.")},
       {GoalText::tr("Every group's impact ratio"), "ratio",
        GoalText::tr("No group is selected at much less than the rate of any other. This needs no focus group.")}},
      {[](const Request& request) -> QString {
         return aimsAtImpactRatio(request) ? "ratio" : aimsAtPlainShares(request) ? "plain" : "target";
       },
       [&session](Request& request, const QString& kind) { chooseGoal(request, kind, session.base()); }});
  addLevel(*form);
  addOutcome(*form);
  return form;
}

QWidget* furtherGoalForm(ThresholdSession& session) {
  auto* form = new RequestForm(session);
  addDiversityMeasure(*form);
  NumberBox* ratio = form->addNumber(ratioCaption(GoalText::tr("Min. impact ratio")),
                                     {GoalText::tr("none"), 0.05, {0, 1}, kUsualMinImpactRatio},
                                     {leastImpactRatio, limitBinding(&Limits::minImpactRatio).write});
  QCheckBox* exempt =
      form->addSwitch({GoalText::tr("Exempt groups under %1").arg(toQt(formatPercent(kSmallGroupShare, 0))),
                       GoalText::tr("Groups that are so small a part of the pool need not reach the ratio, unless they "
                                    "are in focus. They are still shown.")},
                      limitBinding(&Limits::exemptSmallGroups));
  form->follow(exempt, [exempt, ratio](const Request& request) {
    exempt->setEnabled(leastImpactRatio(request).has_value());
    ratio->setEnabled(!aimsAtImpactRatio(request));
  });
  addFurtherGroups(*form);
  addOutcomeLimits(*form);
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
