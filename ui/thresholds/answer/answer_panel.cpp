#include "ui/thresholds/answer/answer_panel.h"

#include <QBoxLayout>
#include <QGuiApplication>
#include <QMenu>
#include <QPainter>
#include <QToolButton>
#include <algorithm>

#include "core/analysis/wording.h"
#include "core/base/format.h"
#include "core/request/edits.h"
#include "ui/common/text.h"
#include "ui/thresholds/answer/figures_grid.h"
#include "ui/thresholds/answer/suggestion_list.h"
#include "ui/thresholds/views/tradeoff_view.h"

namespace greenline {
namespace {

constexpr int kSentenceLines = 3;

// During a drag a label only grows, so that what is below it does not jump and need drawing anew.
void keepRoom(QLabel& label, int lines) {
  const bool dragging = label.isVisible() && QGuiApplication::mouseButtons() != Qt::NoButton;
  label.setMinimumHeight(dragging ? std::max(label.minimumHeight(), label.heightForWidth(label.width()))
                                  : lines * label.fontMetrics().lineSpacing());
}

struct TargetVerdict {
  bool good = false;
  QString text;
};

// Takes its colour as it paints, so that it follows a change of palette.
class VerdictLabel : public QLabel {
 public:
  VerdictLabel() {
    QFont bold;
    bold.setBold(true);
    setFont(bold);
    setWordWrap(true);
  }

  void setVerdict(const TargetVerdict& verdict) {
    good_ = verdict.good;
    setText(verdict.text);
  }

 protected:
  void paintEvent(QPaintEvent* /*event*/) override {
    const ChartStyle colours = ChartStyle::forScreen(palette(), font());
    QPainter painter(this);
    painter.setPen(good_ ? colours.focus : colours.warning);
    painter.drawText(contentsRect(), Qt::TextWordWrap, text());
  }

 private:
  bool good_ = false;
};

TargetVerdict verdictOnTarget(const ThresholdSession::Figures& figures) {
  const RuleFigures& rule = figures.alternative.value_or(figures.current);
  if (!rule.diversity) return {};
  const Range band = figures.goal.band();
  const QString target = toQt(formatShareRange(band));
  if (!figures.goal.isMetBy(*rule.diversity)) {
    return {false, (*rule.share < band.low ? AnswerPanel::tr("✕ Below the target of %1")
                                           : AnswerPanel::tr("✕ Above the target of %1"))
                       .arg(target)};
  }
  if (rule.withinSize) return {true, AnswerPanel::tr("✓ Meets the target of %1").arg(target)};
  const bool tooFew = rule.selected < seatRange(figures.request.limits, figures.current.selected).low;
  return {false, tooFew ? AnswerPanel::tr("✕ Meets the target, but selects too few")
                        : AnswerPanel::tr("✕ Meets the target, but selects too many")};
}

QString provenSentence(const Analysis& analysis) {
  if (analysis.robust) {
    return AnswerPanel::tr(
        "Alternatives to review. Of all rules that meet the target with the safety margin, the first is the most "
        "similar.");
  }
  if (analysis.suggestions.size() > 1) return AnswerPanel::tr("Alternatives to review, the most similar first.");
  QStringList words{AnswerPanel::tr("An alternative to review: the most similar rule that meets the target.")};
  const auto scores = std::ssize(searchedScores(analysis.request));
  if (analysis.request.effort.top > 1 && scores > 1 && scores <= kMostScoresCombined &&
      analysis.answer.notices.empty()) {
    words << AnswerPanel::tr("Fewer scores offer nothing different.");
  }
  if (analysis.answer.frontier.size() > 1) words << AnswerPanel::tr("For more, see Trade-off.");
  return words.join(u' ');
}

}  // namespace

AnswerPanel::AnswerPanel(ThresholdSession& session, RuleEditor& editor, QAction& pin, QMenu& use, QWidget* parent)
    : QWidget(parent), session_(session), sentence_(plainLabel()), verdict_(new VerdictLabel) {
  QFont large;
  large.setPointSizeF(1.2 * fontInfo().pointSizeF());
  sentence_->setFont(large);
  sentence_->setObjectName("sentence");
  sentence_->setAlignment(Qt::AlignTop);
  sentence_->setTextInteractionFlags(Qt::TextSelectableByMouse);
  keepRoom(*sentence_, kSentenceLines);
  verdict_->setObjectName("verdict");
  heldOut_->setObjectName("heldOut");
  heldOut_->hide();

  auto* pinButton = new QToolButton;
  pinButton->setDefaultAction(&pin);
  auto* useButton = new QToolButton;
  useButton->setDefaultAction(use.menuAction());
  useButton->setPopupMode(QToolButton::InstantPopup);
  auto* buttons = new QHBoxLayout;
  for (QToolButton* button : {pinButton, useButton}) {
    button->setFocusPolicy(Qt::StrongFocus);
    button->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    buttons->addWidget(button);
  }

  auto* column = new QVBoxLayout(this);
  column->setContentsMargins(6, 8, 10, 0);
  column->addWidget(sentence_);
  column->addWidget(verdict_);
  column->addWidget(new FiguresGrid(session));
  column->addWidget(heldOut_);
  column->addLayout(buttons);
  column->addWidget(searchPart(editor), 1);

  connect(&session, &ThresholdSession::figuresChanged, this, &AnswerPanel::showFigures);
  connect(&session, &ThresholdSession::analysisChanged, this, &AnswerPanel::showSearch);
  connect(&session, &ThresholdSession::assessmentChanged, this, &AnswerPanel::showFigures);
  showSearch();
}

QWidget* AnswerPanel::searchPart(RuleEditor& editor) {
  status_->setObjectName("searchStatus");
  error_->setObjectName("searchError");
  progress_->setTextVisible(false);
  progress_->setFixedHeight(10);
  progress_->setAccessibleName(tr("Progress of the search"));
  stop_->setText(tr("Stop"));
  describe(stop_, tr("Stop the search"), tr("End the search now, with the best rule found so far."));
  again_->setText(tr("Search again"));
  describe(again_, tr("Search again"),
           tr("Start over. To search for longer, raise the time limit under Similarity and search."));
  frontier_ = sessionFrontier(session_, editor);
  frontier_->setCompact(true);
  frontier_->setMinimumHeight(100);
  frontier_->setMaximumHeight(240);
  auto* list = new SuggestionList(session_, editor);
  list->setMinimumHeight(44);

  auto* heading = new QHBoxLayout;
  heading->addWidget(headingLabel(tr("Suggestions")));
  heading->addWidget(progress_, 1);
  heading->addWidget(stop_);
  heading->addWidget(again_, 0, Qt::AlignRight);
  auto* part = new QWidget;
  // Its text comes and goes, and must not push the window off a small screen.
  part->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);
  auto* column = new QVBoxLayout(part);
  column->setContentsMargins(0, 2, 0, 0);
  column->setSpacing(3);
  column->addLayout(heading);
  column->addWidget(status_);
  column->addWidget(error_);
  column->addWidget(list, 1);
  column->addWidget(frontier_, 1);
  hold_ = new RepaintHold(part);

  connect(again_, &QPushButton::clicked, &session_, &ThresholdSession::searchAgain);
  connect(stop_, &QPushButton::clicked, &session_.searchJob(), &Job::stop);
  connect(&session_.searchJob(), &Job::progressed, this, [this](double fraction) {
    progress_->setValue(qRound(100 * fraction));
    progress_->show();
    stop_->show();
  });
  return part;
}

void AnswerPanel::setFrontierShown(bool shown) {
  frontierWanted_ = shown;
  placeFrontier();
}

// When no rule qualifies, the reason and what would have to give need the room.
void AnswerPanel::placeFrontier() {
  const Analysis* analysis = session_.analysis().get();
  frontier_->setVisible(frontierWanted_ && (!analysis || !analysis->suggestions.empty()));
}

void AnswerPanel::showFigures() {
  const auto& figures = session_.figures();
  const std::optional<double> holdout = figures ? figures->request.checks.holdout : std::nullopt;
  setTextOrHide(heldOut_, holdout ? tr("Counted without the %1 of rows held out.").arg(toQt(formatPercent(*holdout, 0)))
                                  : QString());
  if (!figures) {
    sentence_->clear();
    verdict_->clear();
    return;
  }
  QStringList words;
  if (figures->alternative) {
    words << toQt(answerSentence(figures->request, figures->current, *figures->alternative));
  } else if (session_.hasCurrentRule()) {
    words << toQt(currentSentence(figures->request, figures->current));
  } else {
    words << tr("Now state the rule in use today: type it at the top, or drag a slider.");
  }
  if (const auto& assessed = session_.alternativeAssessment()) {
    words << toQt(missingScoreSentences({.onlyRequired = assessed->missing.onlyRequired}));
  }
  sentence_->setText(words.join(u' '));

  static_cast<VerdictLabel*>(verdict_)->setVerdict(session_.hasCurrentRule() ? verdictOnTarget(*figures)
                                                                             : TargetVerdict());
  keepRoom(*sentence_, kSentenceLines);
  keepRoom(*verdict_, 1);
}

void AnswerPanel::showSearch() {
  const bool searching = session_.searchJob().busy();
  hold_->setWaiting(searching);
  if (!searching) {
    progress_->hide();
    stop_->hide();
  }
  error_->setMessage(Notice::Kind::Error, session_.pool() ? session_.error() : QString());
  const std::shared_ptr<const Analysis>& analysis = session_.analysis();
  if (!searching) placeFrontier();
  again_->setVisible(analysis && analysis->answer.status == Status::TimeLimit);
  status_->setToolTip({});
  if (!analysis) return setTextOrHide(status_, searching ? tr("Searching…") : QString());

  const ThresholdAnswer& answer = analysis->answer;
  QStringList words;
  if (answer.status == Status::Optimal && !answer.suggestions.empty() && answer.suggestions.front().changed > 0) {
    words << provenSentence(*analysis);
  } else {
    words << toQt(statusSentence(*analysis));
  }
  if (!answer.relaxations.empty()) words << tr("The list says what would have to give.");
  // A stopped search's notices only list what it left undone, and would crowd out the rule that it found.
  if (answer.status == Status::TimeLimit) {
    status_->setToolTip(plainToolTip(toQt(answer.notices).join(u' ')));
  } else {
    words << toQt(answer.notices);
  }
  setTextOrHide(status_, words.join(u' '));
}

}  // namespace greenline
