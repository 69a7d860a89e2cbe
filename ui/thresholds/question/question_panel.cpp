#include "ui/thresholds/question/question_panel.h"

#include <QBoxLayout>
#include <QFileInfo>
#include <algorithm>
#include <utility>

#include "core/analysis/samples.h"
#include "core/analysis/wording.h"
#include "core/request/aim.h"
#include "core/request/edits.h"
#include "ui/common/section.h"
#include "ui/common/text.h"
#include "ui/thresholds/question/forms.h"

namespace greenline {
namespace {

// Folded settings must not change the answer unseen, so their heading counts those in use.
QString withCount(const QString& title, std::size_t inUse) {
  return inUse == 0 ? title : QuestionPanel::tr("%1 (%2 set)").arg(title).arg(inUse);
}

std::size_t howMany(std::initializer_list<bool> conditions) {
  return std::ranges::count(conditions, true);
}

QWidget* dataSummary(ThresholdSession& session, const QList<QAction*>& actions, QAction& prepare) {
  QLabel* name = headingLabel();
  QLabel* tally = smallPrint();
  QLabel* credit = smallPrint();
  QLabel* notes = smallPrint();
  auto* remedy = new QToolButton;
  remedy->setDefaultAction(&prepare);
  remedy->setFocusPolicy(Qt::StrongFocus);
  auto* noted = new QWidget;
  auto* notesColumn = new QVBoxLayout(noted);
  notesColumn->setContentsMargins({});
  notesColumn->addWidget(notes);
  notesColumn->addWidget(remedy);
  auto* notesSection = new Section({}, noted);
  tally->setObjectName("rowTally");
  notes->setObjectName("dataNotes");
  notes->setForegroundRole(QPalette::WindowText);
  for (QLabel* label : {name, notes}) label->setMinimumWidth(1);  // A long word is clipped, and widens nothing.
  auto* buttons = new QHBoxLayout;
  for (QAction* action : actions) {
    auto* button = new QToolButton;
    button->setDefaultAction(action);
    button->setFocusPolicy(Qt::StrongFocus);
    button->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    buttons->addWidget(button);
  }
  auto* summary = new QWidget;
  auto* column = new QVBoxLayout(summary);
  column->setContentsMargins(4, 0, 0, 4);
  column->setSpacing(3);
  for (QLabel* label : {name, tally, credit}) column->addWidget(label);
  column->addLayout(buttons);
  column->addWidget(notesSection);

  const auto refresh = [=, &session] {
    if (!session.analysis() && session.base() && !tally->text().isEmpty()) return;  // A search is under way.
    const DataSource& source = session.work().data;
    const Sample* sample = sampleOf(source);
    name->setText(sample           ? toQt(sample->title)
                  : source.empty() ? QuestionPanel::tr("No data")
                                   : QFileInfo(toQt(source.path)).fileName());
    name->setToolTip(plainToolTip(toQt(source.path)));
    setTextOrHide(credit, sample ? toQt(sample->credit) : QString());
    const Analysis* known = session.analysis() ? session.analysis().get() : session.base();
    setTextOrHide(tally, known ? toQt(rowsSentence(known->rows)) : QString());
    std::vector<std::string> notices;
    if (known) {
      notices = known->notices;
      // These are shown beside the answer or the rule.
      for (const auto& shown :
           {known->answer.notices, known->current.details.notices, directionNotices(known->request)})
        std::erase_if(notices, [&](const std::string& notice) { return std::ranges::count(shown, notice) > 0; });
    }
    notes->setText(messageText(toStd(toQt(notices).join("\n\n"))));
    notesSection->setTitle(QuestionPanel::tr("Notes on the data (%1)").arg(notices.size()));
    notesSection->setVisible(!notices.empty());
  };
  QObject::connect(&session, &ThresholdSession::analysisChanged, summary, refresh);
  QObject::connect(&session, &ThresholdSession::poolChanged, summary, refresh);
  refresh();
  return summary;
}

}  // namespace

QuestionPanel::QuestionPanel(ThresholdSession& session, const QList<QAction*>& dataActions, QAction& prepare,
                             QWidget* parent)
    : QScrollArea(parent) {
  auto* content = new QWidget;
  auto* column = new QVBoxLayout(content);
  column->setContentsMargins(6, 8, 6, 4);
  column->setSpacing(1);
  column->addWidget(dataSummary(session, dataActions, prepare));
  const auto add = [column](const char* name, const QString& title, QWidget* form, bool expanded) {
    auto* section = new Section(title, form, expanded);
    section->setObjectName(name);
    column->addWidget(section);
    return section;
  };
  add("goalSection", tr("Goal"), goalForm(session), true);
  Section* outcome = add("outcomeSection", {}, outcomeForm(session), false);
  Section* change = add("changeSection", {}, changeForm(session), true);
  add("groupsSection", tr("Groups"), groupForm(session), true);
  add("scoresSection", tr("Scores"), scoreForm(session), true);
  Section* limits = add("limitsSection", {}, limitsForm(session), false);
  Section* pool = add("poolSection", {}, poolForm(session), false);
  Section* search = add("searchSection", {}, searchForm(session), false);
  column->addStretch();

  const auto showTitles = [=, &session] {
    const Request& request = session.work().request;
    const Limits& set = request.limits;
    const PoolSpec& spec = request.pool;
    change->setTitle(withCount(tr("What may change"),
                               set.context.size() + howMany({set.maxDropped == 0, !set.requirement.isEveryone()})));
    outcome->setTitle(
        withCount(tr("Outcome"), howMany({set.minOutcome.has_value(), set.maxOutcome.has_value(), set.noLowerOutcome,
                                          set.noHigherOutcome, request.aim.best != Objective::Similar})));
    limits->setTitle(
        withCount(tr("Limits"), set.cutoffs.size() + set.units.size() +
                                    howMany({set.seats.has_value(), set.maxConditions.has_value(),
                                             set.minImpactRatio && !aimsAtImpactRatio(request), set.maxDropped > 0,
                                             set.maxChanged.has_value(), set.mixStep != Limits().mixStep})));
    pool->setTitle(withCount(
        tr("Filters and weights"),
        spec.filters.size() + howMany({!spec.weight.empty(), !spec.probability.empty(), !spec.currentColumn.empty()})));
    search->setTitle(withCount(tr("Similarity and search"),
                               howMany({request.similarity != Request().similarity, request.effort != Effort()})));
  };
  connect(&session, &ThresholdSession::figuresChanged, this, showTitles);
  showTitles();
  connect(&session, &ThresholdSession::poolChanged, outcome, [outcome, &session, shown = std::string()]() mutable {
    const std::string& chosen = session.work().request.pool.outcome;
    if (std::exchange(shown, chosen) != chosen && !chosen.empty()) outcome->setExpanded(true);
  });

  setWidget(content);
  setWidgetResizable(true);
  setFrameShape(NoFrame);
  setFocusPolicy(Qt::NoFocus);
  setMinimumWidth(fontMetrics().horizontalAdvance(u'0') * 34);
}

}  // namespace greenline
