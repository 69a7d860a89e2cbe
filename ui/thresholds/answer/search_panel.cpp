#include "ui/thresholds/answer/search_panel.h"

#include <QBoxLayout>
#include <algorithm>

#include "core/analysis/brief.h"
#include "core/analysis/wording.h"
#include "core/request/edits.h"
#include "core/request/forms.h"
#include "ui/thresholds/views/tradeoff_view.h"

namespace greenline {
namespace {

constexpr int kLowestFrontier = 160;
constexpr int kHighestFrontier = 240;

QString provenSentence(const Analysis& analysis) {
  const QString goal = toQt(goalNoun(analysis.answer.goal));
  if (analysis.request.aim.best != Objective::Similar)
    return SearchPanel::tr("Alternatives to review. The first has %1.").arg(toQt(bestPhrase(analysis.request)));
  if (analysis.robust) {
    return SearchPanel::tr(
               "Alternatives to review. Of all rules that meet the %1 with the safety margin, the first is the most "
               "similar.")
        .arg(goal);
  }
  if (analysis.suggestions.size() > 1 || analysis.answer.forms.size() > 1)
    return SearchPanel::tr("Alternatives to review. The first is the most similar.");
  QStringList words{SearchPanel::tr("An alternative to review: the most similar rule that meets the %1.").arg(goal)};
  const auto scores = std::ssize(searchedScores(analysis.request));
  if (analysis.request.effort.top > 1 && scores > 1 && scores <= kMostScoresCombined &&
      analysis.answer.notices.empty()) {
    words << SearchPanel::tr("Fewer scores offer nothing different.");
  }
  if (analysis.answer.frontier.size() > 1) words << SearchPanel::tr("For more, see Trade-off.");
  return words.join(u' ');
}

QString interimSentence(const Analysis& analysis) {
  const ThresholdAnswer& answer = analysis.answer;
  const std::vector<RuleForm> asked = searchedForms(analysis.request.limits);
  const QString soFar =
      answer.suggestions.empty() ? SearchPanel::tr("Nothing qualifies so far.") : SearchPanel::tr("The best so far.");
  if (answer.forms.size() >= asked.size()) return SearchPanel::tr("%1 Finishing the search…").arg(soFar);
  return (asked[answer.forms.size()] == RuleForm::Routes ? SearchPanel::tr("%1 Searching second routes…")
                                                         : SearchPanel::tr("%1 Searching weighted sums…"))
      .arg(soFar);
}

std::optional<Request> easedQuestionOf(const ThresholdSession& session) {
  const Analysis* analysis = session.analysis().get();
  if (analysis == nullptr || analysis->answer.interim || !analysis->answer.closest) return std::nullopt;
  return withGoalEasedTo(*analysis->answer.closest, session.work().request, analysis->answer.goal,
                         analysis->answer.current);
}

QString statusText(const Analysis& analysis) {
  const ThresholdAnswer& answer = analysis.answer;
  if (answer.interim) return interimSentence(analysis);
  const bool proven =
      answer.status == Status::Optimal && !answer.suggestions.empty() && answer.suggestions.front().changed > 0;
  QStringList words{proven ? provenSentence(analysis) : toQt(statusSentence(analysis))};
  if (std::ranges::any_of(answer.relaxations, [](const Relaxation& it) { return it.limit != LimitKind::Target; }))
    words << SearchPanel::tr("The list says what would have to give.");
  // A stopped search's notices only list what it left undone, and would crowd out the rule that it found.
  if (answer.status != Status::TimeLimit) words << toQt(answer.notices);
  return words.join(u' ');
}

}  // namespace

SearchPanel::SearchPanel(ThresholdSession& session, RuleEditor& editor, QWidget* parent)
    : QWidget(parent),
      session_(session),
      list_(new SuggestionList(session, editor)),
      frontier_(sessionFrontier(session, editor)) {
  status_->setObjectName("searchStatus");
  error_->setObjectName("searchError");
  progress_->setTextVisible(false);
  progress_->setFixedHeight(10);
  progress_->setAccessibleName(tr("Progress of the search"));
  describe(stop_, tr("Stop the search"), tr("End the search now, with the best rule found so far."));
  describe(again_, tr("Search again"),
           tr("Start over. To search for longer, raise the time limit under More, Similarity and search."));
  settle_->setText(tr("Ease the goal to the closest"));
  describe(settle_, settle_->text(),
           tr("Change the goal to what the closest rule reaches, and find the fewest changes that get there."));
  frontier_->setCompact(true);

  auto* heading = new QHBoxLayout;
  heading->addWidget(headingLabel(tr("Suggestions")));
  heading->addWidget(progress_, 1);
  heading->addWidget(stop_);
  heading->addWidget(again_, 0, Qt::AlignRight);
  // Its text comes and goes, and must not push the window off a small screen.
  setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);
  auto* column = new QVBoxLayout(this);
  column->setContentsMargins(4, 4, 0, 0);
  column->setSpacing(3);
  column->addLayout(heading);
  column->addWidget(status_);
  column->addWidget(error_);
  column->addWidget(settle_);
  column->addWidget(list_, 1);
  column->addWidget(frontier_);

  // Showing the chart can resize this panel, and Qt draws a widget wrongly that is hidden while it is being shown.
  placing_.setSingleShot(true);
  connect(&placing_, &QTimer::timeout, this, &SearchPanel::placeFrontier);
  connect(again_, &QPushButton::clicked, &session, &ThresholdSession::searchAgain);
  connect(settle_, &QPushButton::clicked, this, [this] {
    session_.edit(tr("Change Goal"), [eased = *easedQuestionOf(session_)](ThresholdWork& work) {
      work.request = eased;
      work.alternative.reset();
    });
  });
  connect(stop_, &QPushButton::clicked, &session.searchJob(), &Job::stop);
  connect(&session.searchJob(), &Job::progressed, this, [this](double fraction) {
    progress_->setValue(qRound(100 * fraction));
    progress_->show();
    stop_->show();
  });
  connect(&session, &ThresholdSession::analysisChanged, this, &SearchPanel::showSearch);
  showSearch();
}

void SearchPanel::setFrontierShown(bool shown) {
  frontierWanted_ = shown;
  placing_.start();
}

void SearchPanel::resizeEvent(QResizeEvent* /*event*/) {
  placing_.start();
}

// The list comes first, and the frontier takes what room it leaves.
void SearchPanel::placeFrontier() {
  if (!session_.analysis() && session_.searchJob().busy()) return;  // The next answer is likely to need as much.
  layout()->activate();
  const int room = height() - list_->y() - list_->wholeHeight() - layout()->spacing();
  frontier_->setFixedHeight(std::clamp(room, kLowestFrontier, kHighestFrontier));
  frontier_->setVisible(frontierWanted_ && session_.analysis() && room >= kLowestFrontier);
}

void SearchPanel::showSearch() {
  const bool searching = session_.searchJob().busy();
  hold_->setWaiting(searching);
  if (!searching) {
    progress_->hide();
    stop_->hide();
  }
  error_->setMessage(Notice::Kind::Error, session_.pool() ? session_.error() : QString());
  const Analysis* analysis = session_.analysis().get();
  const bool stopped = analysis && !analysis->answer.interim && analysis->answer.status == Status::TimeLimit;
  again_->setVisible(stopped);
  settle_->setVisible(easedQuestionOf(session_).has_value());
  status_->setToolTip(stopped ? plainToolTip(toQt(analysis->answer.notices).join(u' ')) : QString());
  setTextOrHide(status_, analysis ? statusText(*analysis) : searching ? tr("Searching…") : QString());
  placing_.start();
}

}  // namespace greenline
