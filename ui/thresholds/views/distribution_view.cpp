#include "ui/thresholds/views/distribution_view.h"

#include "ui/common/text.h"

namespace greenline {

DistributionView::DistributionView(ThresholdSession& session, RuleEditor& editor, QWidget* parent)
    : QWidget(parent), session_(session), editor_(editor), legend_(new LegendStrip([this](const ChartStyle& style) {
        return charts_.isEmpty() ? std::vector<LegendEntry>() : legend(style);
      })) {
  setAutoFillBackground(true);
  setBackgroundRole(QPalette::Base);
  sheet_->hide();
  scroll_->setWidgetResizable(true);
  scroll_->setFrameShape(QFrame::NoFrame);
  scroll_->setFocusPolicy(Qt::NoFocus);
  amounts_->setObjectName("amounts");
  amounts_->addItems({tr("% of each group"), tr("Number of people")});
  describe(amounts_, tr("Amounts"), tr("Percentages show how the groups differ; numbers show who fills the seats."));
  grouping_->setObjectName("grouping");
  grouping_->addItems({tr("Focus and others"), tr("Every group")});
  describe(grouping_, tr("Groups shown"), tr("The focus group beside everyone else, or each group on its own."));

  toolbar_->addStretch();
  toolbar_->addWidget(amounts_);
  toolbar_->addWidget(grouping_);
  auto* top = new QVBoxLayout;
  top->setContentsMargins(8, 0, 8, 0);
  top->setSpacing(3);
  top->addLayout(toolbar_);
  top->addWidget(legend_);
  auto* column = new QVBoxLayout(this);
  column->setContentsMargins(0, 0, 0, 0);
  column->setSpacing(2);
  column->addLayout(top);
  column->addWidget(scroll_, 1);

  connect(&session, &ThresholdSession::poolChanged, this, &DistributionView::recount);
  connect(grouping_, &QComboBox::currentIndexChanged, this, &DistributionView::recount);
  connect(amounts_, &QComboBox::currentIndexChanged, this, [this](int index) {
    for (ScoreChart* chart : charts_) chart->setProportions(index == 0);
  });
  connect(&job_, &Job::failed, this, &DistributionView::showMessage);
  connect(&job_, &Job::busyChanged, hold_, &RepaintHold::setWaiting);
}

void DistributionView::putLegendInToolbar() {
  toolbar_->insertWidget(0, legend_, 1);
}

void DistributionView::recount() {
  job_.cancel();
  showMessage(tr("Counting…"));
  grouping_->setVisible(!session_.pool() || session_.pool()->hasFocus);
  counted_ = isVisible() && session_.pool();
  if (counted_) count();
}

void DistributionView::showEvent(QShowEvent* /*event*/) {
  if (!counted_) recount();
}

void DistributionView::showCharts(QWidget* content, const QList<ScoreChart*>& charts, const QString& title, int columns,
                                  QSize cell) {
  charts_ = charts;
  for (ScoreChart* chart : charts) chart->setProportions(amounts_->currentIndex() == 0);
  sheet_->setCharts(title, {charts.begin(), charts.end()}, columns, cell);
  setContent(content);
}

void DistributionView::showMessage(const QString& text) {
  charts_.clear();
  sheet_->setCharts({}, {}, 1, {});
  QLabel* label = hintLabel(text);
  label->setAlignment(Qt::AlignCenter);
  setContent(label);
}

void DistributionView::setContent(QWidget* content) {
  // The old content is deleted later, since a drag on it may be what changed the pool.
  if (QWidget* old = scroll_->takeWidget()) {
    old->setParent(this);
    old->deleteLater();
  }
  content->setBackgroundRole(QPalette::Base);
  scroll_->setWidget(content);
  legend_->updateGeometry();
  legend_->update();
}

}  // namespace greenline
