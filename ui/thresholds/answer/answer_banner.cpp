#include "ui/thresholds/answer/answer_banner.h"

#include <QPainter>
#include <QToolButton>

#include "core/analysis/verdict.h"
#include "core/analysis/wording.h"
#include "core/rule/evaluator/table_evaluator.h"
#include "ui/common/text.h"

namespace greenline {

// Takes its colour as it paints, so that it follows a change of palette.
class VerdictLabel : public ElidedLabel {
 public:
  enum class Tone { Plain, Good, Bad };

  VerdictLabel() : ElidedLabel(Look::Bold) {}

  void say(Tone tone, const QString& text) {
    tone_ = tone;
    setText((tone == Tone::Good ? "✓ " : tone == Tone::Bad ? "✕ " : "") + text);
  }

 protected:
  QColor colour() const override {
    const ChartStyle colours = ChartStyle::forScreen(palette(), font());
    return tone_ == Tone::Good ? colours.focus : tone_ == Tone::Bad ? colours.warning : colours.ink;
  }

 private:
  Tone tone_ = Tone::Plain;
};

AnswerBanner::AnswerBanner(ThresholdSession& session, const RuleInputs& inputs, QAction& pin, QMenu& use,
                           QWidget* parent)
    : QWidget(parent), session_(session), verdict_(new VerdictLabel) {
  constexpr int kMostFigures = 5;
  verdict_->setObjectName("verdict");
  outlook_->setObjectName("outlook");
  scores_->setObjectName("paperScores");
  scores_->setAlignment(Qt::AlignRight);
  scores_->setExplanation(
      tr("The two scores that the search works with. Diversity is 1 when the share is on target, less 0.01 for each "
         "point by which it misses; under another goal it follows the share or the ratio. Similarity is 1 when no "
         "decision changes, and 0 outside the seats allowed."));

  auto* rule = new QHBoxLayout;
  QLabel* heading = headingLabel(tr("Alternative to review"));
  heading->setWordWrap(false);
  rule->addWidget(heading);
  rule->addWidget(inputs.field(RuleRole::Alternative), 1);
  rule->addWidget(inputs.bestButton());
  for (QAction* action : {&pin, use.menuAction()}) {
    auto* button = new QToolButton;
    button->setDefaultAction(action);
    button->setPopupMode(QToolButton::InstantPopup);
    button->setFocusPolicy(Qt::StrongFocus);
    rule->addWidget(button);
  }
  auto* figures = new QHBoxLayout;
  figures->setSpacing(12);
  for (int place = 0; place < kMostFigures; ++place) figures->addWidget(tiles_.emplace_back(new FigureTile), 1);
  auto* verdict = new QHBoxLayout;
  verdict->addWidget(verdict_, 8);
  verdict->addWidget(outlook_, 8);
  verdict->addWidget(scores_, 4);

  auto* column = new QVBoxLayout(this);
  column->setContentsMargins(12, 6, 12, 6);
  column->setSpacing(4);
  column->addLayout(rule);
  column->addLayout(figures);
  column->addLayout(verdict);
  setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);

  connect(&session, &ThresholdSession::figuresChanged, this, &AnswerBanner::showFigures);
  connect(&session, &ThresholdSession::assessmentChanged, this, &AnswerBanner::showOutlook);
  showFigures();
}

void AnswerBanner::paintEvent(QPaintEvent* /*event*/) {
  QPainter painter(this);
  painter.setRenderHint(QPainter::Antialiasing);
  painter.setPen(translucent(palette().color(QPalette::PlaceholderText), 0.35));
  painter.setBrush(palette().base());
  painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 6, 6);
}

void AnswerBanner::showFigures() {
  const auto& figures = session_.figures();
  const std::vector<BriefFigure> headline =
      figures && session_.pool()
          ? answerInBrief(*session_.pool(), figures->request, figures->current, figures->alternative)
          : std::vector<BriefFigure>{{.name = toStd(tr("Selected"))}};
  for (int place = 0; place < tiles_.size(); ++place) {
    const bool used = place < std::ssize(headline);
    tiles_[place]->setFigure(used ? headline[place] : BriefFigure());
    tiles_[place]->setVisible(used);
  }
  scores_->setText(figures && figures->alternative ? toQt(paperScoresPhrase(*figures->alternative)) : QString());
  showVerdict();
}

void AnswerBanner::showVerdict() {
  using enum VerdictLabel::Tone;
  const auto& figures = session_.figures();
  if (!figures) return verdict_->say(Plain, {});
  if (!session_.hasCurrentRule()) return verdict_->say(Plain, tr("Now state today's rule, in step 2."));
  const RuleFigures& rule = figures->alternative.value_or(figures->current);
  const QString verdict = toQt(verdictOn(figures->request, figures->goal, rule, figures->current));
  verdict_->say(rule.selected > 0 && rule.unmet.empty() ? Good : Bad,
                figures->alternative ? verdict : tr("Today's rule: %1").arg(verdict));
}

void AnswerBanner::showOutlook() {
  const std::optional<Assessment>& rule = session_.alternativeAssessment();
  QStringList remarks;
  QStringList reasons;
  if (const std::size_t missed = rule ? cohortsMissed(*session_.analysis(), *rule) : 0;
      missed > 0 && rule->meetsTarget) {
    remarks << tr("⚠ Misses in %1 of %2 cohorts").arg(missed).arg(rule->cohorts->cohorts.size());
    reasons << toQt(eachCohortSentence(*session_.analysis(), *rule));
  } else if (rule && rule->fragility && rule->fragility->outlook != Outlook::Misses && rule->figures.unmet.empty()) {
    remarks << (rule->fragility->outlook == Outlook::Fragile ? tr("⚠ May not hold next time")
                                                             : tr("Likely to hold next time"));
    reasons << toQt(fragilitySentence(*session_.analysis(), *rule)) << tr("See the tab Will it hold?");
  }
  if (rule && rule->missing.turnedAway > 0) {
    const std::string people = formatPeople(rule->missing.turnedAway);
    remarks << tr("%1 lack a score").arg(toQt(people));
    reasons << toQt(missingScoreSentence(people));
  }
  if (const auto& figures = session_.figures(); figures && figures->currentDetails.addedByTies > 0) {
    remarks.prepend(tr("Today includes ties"));
    reasons << toQt(tiesSentence(figures->currentDetails.addedByTies));
  }
  outlook_->setText(remarks.join(QStringLiteral(" · ")));
  outlook_->setExplanation(reasons.join(u' '));
}

}  // namespace greenline
