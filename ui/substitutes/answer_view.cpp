#include "ui/substitutes/answer_view.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QHeaderView>
#include <QSplitter>
#include <QToolButton>
#include <algorithm>

#include "core/model/substitute_wording.h"
#include "ui/charts/canvas/chart_dialogs.h"
#include "ui/charts/frontier/frontier_chart.h"
#include "ui/charts/frontier/substitute_frontier.h"
#include "ui/common/text.h"
#include "ui/common/text_table.h"
#include "ui/substitutes/comparison_view.h"
#include "ui/substitutes/substitute_list.h"

namespace greenline {
namespace {

QWidget* tabWithFooter(QWidget* content, const QString& hint, std::initializer_list<QWidget*> controls) {
  auto* footer = new QHBoxLayout;
  footer->addWidget(hintLabel(hint), 1);
  for (QWidget* control : controls) footer->addWidget(control);
  auto* tab = new QWidget;
  auto* layout = new QVBoxLayout(tab);
  layout->addWidget(content, 1);
  layout->addLayout(footer);
  return tab;
}

}  // namespace

AnswerView::AnswerView(const QString& name, QWidget* parent)
    : QWidget(parent),
      headline_(plainLabel()),
      outcome_(plainLabel()),
      credits_(hintLabel()),
      listOrEmpty_(new QStackedWidget),
      list_(new SubstituteList),
      emptyList_(hintLabel()),
      pin_(new QPushButton),
      makeCurrent_(new QPushButton(tr("Start from This"))),
      tabs_(new QTabWidget),
      chart_(new FrontierChart),
      paperAxes_(new QCheckBox(tr("Diversity"))),
      table_(new TextTableView(tr("Alternatives"))),
      comparison_(new ComparisonView) {
  QFont large = font();
  large.setBold(true);
  large.setPointSizeF(large.pointSizeF() * 1.15);
  headline_->setFont(large);
  headline_->setObjectName("headline");
  credits_->setObjectName("credits");
  for (QLabel* label : {headline_, outcome_, credits_}) label->setTextInteractionFlags(Qt::TextSelectableByMouse);

  tabs_->setObjectName(name + "Views");
  tabs_->setAccessibleName(tr("Views"));
  tabs_->addTab(makeChartTab(), tr("Trade-off"));
  tabs_->addTab(makeTableTab(), tr("Table"));
  tabs_->addTab(comparison_, {});
  connect(comparison_, &ComparisonView::unpinned, this, &AnswerView::pinToggled);

  auto* splitter = new QSplitter;
  splitter->setObjectName(name + "Splitter");
  splitter->setChildrenCollapsible(false);
  splitter->addWidget(makeListPane());
  splitter->addWidget(tabs_);
  splitter->setStretchFactor(1, 1);
  splitter->setSizes({285, 715});

  auto* layout = new QVBoxLayout(this);
  layout->setContentsMargins(0, 0, 0, 0);
  layout->addWidget(headline_);
  layout->addWidget(outcome_);
  layout->addWidget(splitter, 1);
  layout->addWidget(credits_);
}

QWidget* AnswerView::makeListPane() {
  emptyList_->setAlignment(Qt::AlignCenter);
  emptyList_->setFrameShape(QFrame::StyledPanel);
  emptyList_->setMargin(16);
  listOrEmpty_->addWidget(list_);
  listOrEmpty_->addWidget(emptyList_);
  pin_->setObjectName("pin");
  pin_->setToolTip(tr("Keep this alternative, to compare it with others and to have it in the report."));
  makeCurrent_->setObjectName("makeCurrent");
  makeCurrent_->setToolTip(tr("Look for alternatives to this one instead."));
  connect(list_, &SubstituteList::chosen, this, &AnswerView::substituteChosen);
  connect(pin_, &QPushButton::clicked, this, [this] { emit pinToggled(QString(featured_)); });
  connect(makeCurrent_, &QPushButton::clicked, this, [this] { emit madeCurrent(QString(featured_)); });

  QLabel* heading = plainLabel(tr("Alternatives to review, nearest first"));
  heading->setContentsMargins(0, 4, 0, 0);
  auto* buttons = new QHBoxLayout;
  buttons->addWidget(pin_);
  buttons->addWidget(makeCurrent_);
  auto* pane = new QWidget;
  auto* layout = new QVBoxLayout(pane);
  layout->setContentsMargins(0, 0, 4, 0);
  layout->addWidget(heading);
  layout->addWidget(listOrEmpty_, 1);
  layout->addLayout(buttons);
  return pane;
}

QWidget* AnswerView::makeChartTab() {
  connect(chart_, &FrontierChart::pointChosen, this,
          [this](int id) { emit substituteChosen(toQt(answer_->candidates[id].name)); });
  paperAxes_->setObjectName("paperAxes");
  describe(paperAxes_, tr("Plot diversity"),
           tr("Plots the research paper's score in place of the share. It is 1 at the target."));
  connect(paperAxes_, &QCheckBox::toggled, this, [this] {
    if (!answer_) return;
    showPoints();
    showRing();
  });
  return tabWithFooter(chart_,
                       tr("Further left is more alike. The line joins those that come closer to the target than "
                          "anything to their left. Click a point to look at it."),
                       {paperAxes_, exportButton(chart_)});
}

QWidget* AnswerView::makeTableTab() {
  auto* save = new QPushButton(tr("Export as CSV…"));
  connect(save, &QPushButton::clicked, table_, &TextTableView::exportCsv);
  connect(table_, &QTableView::clicked, this,
          [this](const QModelIndex& cell) { emit substituteChosen(cell.siblingAtColumn(0).data().toString()); });
  table_->horizontalHeader()->setMaximumSectionSize(fontMetrics().averageCharWidth() * 29);
  return tabWithFooter(table_, tr("Point at a heading to see what it means."), {save});
}

void AnswerView::addView(QWidget* view, const QString& title) {
  tabs_->insertTab(1, view, title);
}

void AnswerView::setAnswer(std::shared_ptr<const Substitutes> answer, const std::string& substitute,
                           const std::vector<std::string>& pinned) {
  if (answer != answer_) {
    answer_ = std::move(answer);
    credits_->setText(toQt(answer_->credits).join(' '));
    showPoints();
    const bool plotted = !answer_->frontier.empty();
    chart_->setPlaceholder(plotted ? QString() : tr("There is nothing to plot: none of these has a share."));
    fillTable();
  }
  const Candidate& featured = answer_->featured(substitute);
  featured_ = toQt(featured.name);
  headline_->setText(toQt(substituteSentence(*answer_, featured)));
  outcome_->setText(toQt(outcomeSentence(*answer_) + " " + cautionExplained(*answer_, featured)));
  list_->setAnswer(*answer_, pinned);
  list_->select(featured.name);
  listOrEmpty_->setCurrentIndex(answer_->listed.empty() ? 1 : 0);

  const bool isAlternative = featured.name != answer_->current.name;
  showRing();
  pin_->setText(std::ranges::count(pinned, featured.name) > 0 ? tr("Unpin") : tr("Pin"));
  pin_->setEnabled(isAlternative);
  makeCurrent_->setEnabled(isAlternative && (featured.share || answer_->kind == CandidateKind::Occupation));
  const int compared = comparison_->setAnswer(*answer_, pinned);
  tabs_->setTabText(tabs_->indexOf(comparison_), compared > 0 ? tr("Pinned (%1)").arg(compared) : tr("Pinned"));
}

FrontierUnits AnswerView::units() const {
  return paperAxes_->isChecked() ? FrontierUnits::Paper : FrontierUnits::People;
}

void AnswerView::showPoints() {
  chart_->setData(substituteFrontier(*answer_, units()));
}

void AnswerView::showRing() {
  const Candidate& featured = answer_->featured(toStd(featured_));
  const bool isAlternative = featured.name != answer_->current.name;
  chart_->setLivePoint(isAlternative ? pointOfCandidate(*answer_, featured, units()) : std::nullopt);
}

void AnswerView::fillTable() {
  QStringList headings;
  QStringList explanations;
  for (const SubstituteColumn& column : substituteColumns(*answer_)) {
    headings.append(toQt(column.heading));
    explanations.append(toQt(column.explanation));
  }
  QList<QStringList> rows{toQt(substituteCells(*answer_, answer_->current))};
  for (const Candidate& candidate : answer_->listed) rows.append(toQt(substituteCells(*answer_, candidate)));
  table_->table().setRows(headings, rows);
  table_->table().setExplanations(explanations);
}

}  // namespace greenline
