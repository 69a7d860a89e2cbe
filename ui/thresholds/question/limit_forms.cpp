#include <QCoreApplication>

#include "core/request/edits.h"
#include "core/request/forms.h"
#include "ui/common/notice.h"
#include "ui/common/text.h"
#include "ui/thresholds/question/form.h"
#include "ui/thresholds/question/forms.h"
#include "ui/thresholds/question/requirement_field.h"

namespace greenline {
namespace {

// This type only lends tr() to the free functions below.
struct LimitText {
  Q_DECLARE_TR_FUNCTIONS(LimitForms)
};

using Number = RequestForm::Number;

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
  grid->addWidget(smallPrint(LimitText::tr("In steps of")), 0, 0);
  grid->addWidget(smallPrint(LimitText::tr("Cutoff held between")), 0, 1);
  int row = 1;
  for (const std::string& score : scores) {
    QLabel* name = plainLabel(toQt(score));
    name->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    grid->addWidget(name, row++, 0, 1, 2);
    grid->addWidget(
        form.number({LimitText::tr("Step of %1").arg(toQt(score)),
                     LimitText::tr("Cutoffs are multiples of this, as a policy would state them: 10, or 0.05.")},
                    {LimitText::tr("any"), 1, {1e-9, kNoCeiling}, 1}, cutoffBinding(score, &CutoffLimit::step)),
        row, 0);
    grid->addWidget(form.range({LimitText::tr("Cutoff on %1").arg(toQt(score)),
                                LimitText::tr("Every suggestion must have a cutoff on this score, and in this range. "
                                              "The same number twice locks it.")},
                               {LimitText::tr("any")}, cutoffBinding(score, &CutoffLimit::range)),
                    row++, 1);
  }
  return panel;
}

// Makes the boxes for the step of a weighted sum's shares, and for the unit of each of its terms.
QWidget* sumLimits(ThresholdSession& session, const std::vector<std::string>& terms) {
  auto* form = new RequestForm(session);
  form->rows().setContentsMargins(0, 4, 0, 0);
  form->rows().addRow(smallPrint(LimitText::tr("A weighted sum adds up share × score ÷ unit.")));
  form->addNumber({LimitText::tr("Shares in steps of"),
                   LimitText::tr("The shares add up to 1, and are multiples of this: 0.05, 0.1 or 0.25, say. A larger "
                                 "step gives rounder weights and a quicker search.")},
                  {.step = 0.05, .allowed = {1.0 / kMostMixParts, 1}},
                  {[](const Request& request) { return request.limits.mixStep; },
                   [](Request& request, Number step) { request.limits.mixStep = *step; }});
  form->rows().addRow(smallPrint(LimitText::tr("Units")));
  for (const std::string& term : terms) {
    const RequestForm::Caption caption{
        LimitText::tr("Unit of %1").arg(toQt(term)),
        LimitText::tr(
            "What %1 is divided by before it is weighed. Left blank, it is a round number near its standard deviation.")
            .arg(toQt(term))};
    const int width = 18 * form->fontMetrics().averageCharWidth();
    form->addRow({form->fontMetrics().elidedText(toQt(term).simplified(), Qt::ElideMiddle, width), caption.explanation},
                 form->number(caption, {LimitText::tr("automatic"), 1, {1e-9, kNoCeiling}, 1},
                              {[term](const Request& request) { return unitGivenFor(request.limits, term); },
                               [term](Request& request, Number unit) { setUnit(request.limits, term, unit); }}));
  }
  return form;
}

void addRequirement(RequestForm& form) {
  const RequestForm::Caption caption{
      LimitText::tr("All must pass"),
      LimitText::tr("A requirement, such as math >= 600, that everyone selected must pass whatever their route.")};
  auto* field = new RequirementField(form);
  describe(field, LimitText::tr("Requirement"), caption.explanation);
  auto* problem = new Notice;
  problem->setObjectName("requirementProblem");
  problem->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
  QObject::connect(field, &RequirementField::problemChanged, problem,
                   [problem](const QString& text) { problem->setMessage(Notice::Kind::Error, text); });
  form.addRow(caption, field);
  form.rows().addRow(problem);
}

}  // namespace

QWidget* limitsForm(ThresholdSession& session) {
  auto* form = new RequestForm(session);
  const QString any = LimitText::tr("any");
  form->addSwitch(
      {LimitText::tr("Keep everyone selected today"),
       LimitText::tr("An alternative may only add people, so it needs more seats than today.")},
      {[](const Request& request) { return request.limits.maxDropped == 0; },
       [](Request& request, bool keep) { request.limits.maxDropped = keep ? std::optional(0.0) : std::nullopt; }});
  form->addNumber({LimitText::tr("Most conditions"),
                   LimitText::tr("Rules with fewer conditions are easier to explain. Unless you set this, two routes "
                                 "have %1 between them, and other rules any number.")
                       .arg(kUsualRouteConditions)},
                  {LimitText::tr("%1 for routes").arg(kUsualRouteConditions), 1, {1, kMaxScores}, 1, true},
                  {[](const Request& request) { return Number(request.limits.maxConditions); },
                   [](Request& request, Number most) { request.limits.maxConditions = std::optional<int>(most); }});
  form->addNumber(
      {LimitText::tr("Most dropped"), LimitText::tr("The most of those selected today who may lose their place.")},
      {any, 10, {0, kNoCeiling}}, limitBinding(&Limits::maxDropped));
  form->addNumber({LimitText::tr("Most changed"),
                   LimitText::tr("The most decisions that may change: the dropped and the added together.")},
                  {any, 10, {0, kNoCeiling}, 100}, limitBinding(&Limits::maxChanged));
  addRequirement(*form);
  return form;
}

QWidget* numbersForm(ThresholdSession& session) {
  auto* form = new RequestForm(session);
  form->addForEach(searchedScores, [form](const auto& scores) { return cutoffLimits(*form, scores); });
  form->addForEach(
      [](const Request& request) {
        return isSearched(request.limits, RuleForm::Composite) ? termsOfComposite(request) : std::vector<std::string>();
      },
      [&session](const auto& terms) { return sumLimits(session, terms); });
  return form;
}

}  // namespace greenline
