#include <QCoreApplication>

#include "core/request/aim.h"
#include "ui/common/text.h"
#include "ui/thresholds/question/forms.h"

namespace greenline {
namespace {

// This type only lends tr() to the free functions below.
struct OutcomeText {
  Q_DECLARE_TR_FUNCTIONS(OutcomeForm)
};

QString againstToday(const Request& request) {
  const Limits& limits = request.limits;
  if (limits.noLowerOutcome) return limits.noHigherOutcome ? "same" : "no lower";
  return limits.noHigherOutcome ? "no higher" : "any";
}

void addMeanToday(RequestForm& form) {
  QLabel* today = hintLabel();
  today->setObjectName("outcomeToday");
  form.rows().addRow(today);
  ThresholdSession& session = form.session();
  QObject::connect(&session, &ThresholdSession::figuresChanged, today, [today, &session] {
    const auto& figures = session.figures();
    if (!figures || !figures->current.meanOutcome)
      return today->setText(OutcomeText::tr("These three need an outcome, which is chosen in step 3."));
    QString text = OutcomeText::tr("Today's mean is %1.").arg(meanText(figures->current.meanOutcome));
    if (session.pool()->outcomeIsYesOrNo) text += u' ' + OutcomeText::tr("Yes counts as 1, so for 8% type 0.08.");
    today->setText(text);
  });
}

}  // namespace

void addOutcome(RequestForm& form) {
  form.addColumn({OutcomeText::tr("Outcome"),
                  OutcomeText::tr("A later result, as a number or yes/no: passed, repaid, first-year grade. Its mean "
                                  "among those selected is shown for each rule.")},
                 &PoolSpec::outcome, OutcomeText::tr("None"));
  QComboBox* against = form.addChoice(
      {OutcomeText::tr("Keep it"), OutcomeText::tr("Keeps the mean no worse than that of those selected today.")},
      {{OutcomeText::tr("At any level"), "any"},
       {OutcomeText::tr("No lower than today"), "no lower",
        OutcomeText::tr("No worse than today, for a good outcome.")},
       {OutcomeText::tr("No higher than today"), "no higher",
        OutcomeText::tr("No worse than today, for a bad outcome.")}},
      {againstToday, [](Request& request, const QString& choice) {
         request.limits.noLowerOutcome = choice == "no lower";
         request.limits.noHigherOutcome = choice == "no higher";
       }});
  form.follow(against, [against](const Request& request) { against->setEnabled(!request.pool.outcome.empty()); });
}

void addOutcomeLimits(RequestForm& form) {
  RequestForm& asked = *new RequestForm(form.session());
  asked.rows().setContentsMargins({});
  form.rows().addRow(&asked);
  asked.follow(&asked, [&asked](const Request& request) { asked.setEnabled(!request.pool.outcome.empty()); });
  const NumberBox::Options anyMean{OutcomeText::tr("any"), 0.01};
  asked.addNumber(
      {OutcomeText::tr("Mean at least"), OutcomeText::tr("A floor on a good outcome, such as a pass or a grade.")},
      anyMean, limitBinding(&Limits::minOutcome));
  asked.addNumber({OutcomeText::tr("Mean at most"), OutcomeText::tr("A ceiling on a bad outcome, such as a default.")},
                  anyMean, limitBinding(&Limits::maxOutcome));
  asked.addChoice(
      {OutcomeText::tr("Best rule has"), OutcomeText::tr("Which of the rules that qualify is suggested first.")},
      {{OutcomeText::tr("Fewest changes"), toQt(objectiveName(Objective::Similar))},
       {OutcomeText::tr("Highest mean"), toQt(objectiveName(Objective::HighestOutcome))},
       {OutcomeText::tr("Lowest mean"), toQt(objectiveName(Objective::LowestOutcome))}},
      {[](const Request& request) { return toQt(objectiveName(request.aim.best)); },
       [](Request& request, const QString& name) { request.aim.best = objectiveNamed(toStd(name)); }});
  addMeanToday(asked);
}

}  // namespace greenline
