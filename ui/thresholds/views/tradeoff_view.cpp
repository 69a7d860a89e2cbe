#include "ui/thresholds/views/tradeoff_view.h"

#include <QBoxLayout>
#include <QCheckBox>

#include "ui/charts/frontier/threshold_frontier.h"
#include "ui/common/text.h"
#include "ui/thresholds/pacing.h"

namespace greenline {
namespace {

// Keeps a chart, which owns it, in step with the session.
class FrontierFollower : public QObject {
 public:
  FrontierFollower(FrontierChart& chart, ThresholdSession& session, RuleEditor& editor, Across across)
      : QObject(&chart), chart_(chart), session_(session), across_(across) {
    connect(&session, &ThresholdSession::analysisChanged, this, &FrontierFollower::showAnswer);
    connect(&session, &ThresholdSession::figuresChanged, this, &FrontierFollower::showAlternative);
    connect(&chart, &FrontierChart::pointChosen, &editor, [&session, &editor](int id) {
      if (session.analysis())
        editor.setRule(RuleRole::Alternative, Rule(ruleOfPoint(session.analysis()->answer, id).rule));
    });
    showAnswer();
  }

  void setUnits(FrontierUnits units) {
    units_ = units;
    showAnswer();
    showAlternative();
  }

 private:
  void showAnswer() {
    const std::shared_ptr<const Analysis>& analysis = session_.analysis();
    chart_.setData(analysis ? thresholdFrontier(analysis->answer, analysis->request, across_, units_) : FrontierData());
    chart_.setPlaceholder(analysis                      ? QString()
                          : session_.searchJob().busy() ? TradeoffView::tr("Searching…")
                                                        : TradeoffView::tr("The trade-off appears after a search."));
  }

  void showAlternative() {
    const auto& figures = session_.figures();
    chart_.setLivePoint(figures && figures->alternative
                            ? pointOfRule(*figures->alternative, figures->request, across_, units_)
                            : std::nullopt);
  }

  FrontierChart& chart_;
  ThresholdSession& session_;
  Across across_;
  FrontierUnits units_ = FrontierUnits::People;
};

}  // namespace

FrontierChart* sessionFrontier(ThresholdSession& session, RuleEditor& editor) {
  auto* chart = new FrontierChart;
  new FrontierFollower(*chart, session, editor, Across::Objective);
  return chart;
}

TradeoffView::TradeoffView(ThresholdSession& session, RuleEditor& editor, QWidget* parent)
    : QWidget(parent), chart_(new FrontierChart) {
  setAutoFillBackground(true);
  setBackgroundRole(QPalette::Base);
  chart_->setObjectName("frontier");
  // The Outcome tab places the same rules by their outcome, so this one always shows how much they change.
  auto* follower = new FrontierFollower(*chart_, session, editor, Across::Change);
  QLabel* remarks = smallPrint();
  auto* paperAxes = new QCheckBox(tr("Diversity and similarity"));
  paperAxes->setObjectName("paperAxes");
  describe(paperAxes, paperAxes->text(),
           tr("Plots the two scores of the research paper, each from 0 to 1. Similarity is 1 for the current rule, and "
              "falls as more decisions change."));
  auto* footer = new QHBoxLayout;
  footer->setContentsMargins(8, 0, 8, 6);
  footer->setSpacing(12);
  footer->addWidget(remarks, 1);
  footer->addWidget(paperAxes);
  auto* column = new QVBoxLayout(this);
  column->setContentsMargins(2, 4, 2, 0);
  column->setSpacing(2);
  column->addWidget(chart_, 1);
  column->addLayout(footer);

  const auto explain = [this, remarks] {
    remarks->setText(chart_->hasPlot() ? tr("%1 Click a point to review it.").arg(chart_->subtitle()) : QString());
  };
  connect(paperAxes, &QCheckBox::toggled, this, [follower, explain](bool paper) {
    follower->setUnits(paper ? FrontierUnits::Paper : FrontierUnits::People);
    explain();
  });
  auto* hold = new RepaintHold(this);
  connect(&session, &ThresholdSession::analysisChanged, this, [explain, hold, &session] {
    hold->setWaiting(session.searchJob().busy());
    explain();
  });
}

}  // namespace greenline
