#include "ui/substitutes/answer_view.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QHeaderView>
#include <QPushButton>
#include <QToolButton>

#include "core/model/substitute_wording.h"
#include "ui/charts/canvas/chart_dialogs.h"
#include "ui/charts/frontier/frontier_chart.h"
#include "ui/charts/frontier/substitute_frontier.h"
#include "ui/common/text.h"
#include "ui/common/text_table.h"
#include "ui/substitutes/comparison_view.h"
#include "ui/substitutes/selection_bar.h"
#include "ui/substitutes/substitute_list.h"

namespace greenline {

AnswerView::AnswerView(const QString& name, QWidget* parent)
    : QWidget(parent),
      headline_(plainLabel()),
      outcome_(plainLabel()),
      credits_(smallPrint()),
      listOrEmpty_(new QStackedWidget),
      list_(new SubstituteList),
      emptyList_(hintLabel()),
      selection_(new SelectionBar),
      panes_(new QSplitter),
      listAndTabs_(new QSplitter),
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
  tabs_->addTab(chart_, tr("Trade-off"));
  tabs_->setTabToolTip(0, plainToolTip(tr("Further left is more alike. The line joins those that come closer to the "
                                          "target than anything to their left. Click a point to look at it.")));
  tabs_->setCornerWidget(makeChartControls());
  tabs_->addTab(makeTableTab(), tr("Table"));
  tabs_->addTab(comparison_, {});
  connect(comparison_, &ComparisonView::unpinned, this, &AnswerView::pinToggled);

  connect(selection_, &SelectionBar::pinToggled, this, &AnswerView::pinToggled);
  connect(selection_, &SelectionBar::madeCurrent, this, &AnswerView::madeCurrent);

  listAndTabs_->setObjectName(name + "ListAndTabs");
  listAndTabs_->setChildrenCollapsible(false);
  listAndTabs_->addWidget(makeListPane());
  listAndTabs_->addWidget(tabs_);
  listAndTabs_->setStretchFactor(1, 1);
  listAndTabs_->setSizes({400, 600});
  panes_->setObjectName(name + "Panes");
  panes_->setChildrenCollapsible(false);
  panes_->addWidget(listAndTabs_);

  auto* layout = new QVBoxLayout(this);
  layout->setContentsMargins(0, 0, 0, 0);
  layout->addWidget(headline_);
  layout->addWidget(outcome_);
  layout->addWidget(panes_, 1);
  layout->addWidget(selection_);
  layout->addWidget(credits_);
}

QWidget* AnswerView::makeListPane() {
  emptyList_->setAlignment(Qt::AlignCenter);
  emptyList_->setFrameShape(QFrame::StyledPanel);
  emptyList_->setMargin(16);
  listOrEmpty_->addWidget(list_);
  listOrEmpty_->addWidget(emptyList_);
  connect(list_, &SubstituteList::chosen, this, &AnswerView::substituteChosen);
  return listOrEmpty_;
}

QWidget* AnswerView::makeChartControls() {
  connect(chart_, &FrontierChart::pointChosen, this,
          [this](int id) { emit substituteChosen(toQt(nameOfPoint(*answer_, id))); });
  paperAxes_->setObjectName("paperAxes");
  describe(paperAxes_, tr("Plot diversity"),
           tr("Plots the research paper's score in place of the share. It is 1 at the target."));
  connect(paperAxes_, &QCheckBox::toggled, this, [this] {
    if (!answer_) return;
    showPoints();
    showRing();
  });
  auto* controls = new QWidget;
  auto* row = new QHBoxLayout(controls);
  row->setContentsMargins(0, 0, 0, 0);
  row->addWidget(paperAxes_);
  row->addWidget(exportButton(chart_));
  connect(tabs_, &QTabWidget::currentChanged, controls,
          [this, controls] { controls->setVisible(tabs_->currentWidget() == chart_); });
  return controls;
}

QWidget* AnswerView::makeTableTab() {
  auto* save = new QPushButton(tr("Export as CSV…"));
  connect(save, &QPushButton::clicked, table_, &TextTableView::exportCsv);
  connect(table_, &QTableView::clicked, this,
          [this](const QModelIndex& cell) { emit substituteChosen(cell.siblingAtColumn(0).data().toString()); });
  table_->horizontalHeader()->setMaximumSectionSize(fontMetrics().averageCharWidth() * 29);
  auto* footer = new QHBoxLayout;
  footer->addWidget(hintLabel(tr("Point at a heading to see what it means.")), 1);
  footer->addWidget(save);
  auto* tab = new QWidget;
  auto* layout = new QVBoxLayout(tab);
  layout->addWidget(table_, 1);
  layout->addLayout(footer);
  return tab;
}

void AnswerView::setMainView(QWidget* view) {
  listAndTabs_->setOrientation(Qt::Vertical);
  listAndTabs_->setStretchFactor(0, 1);
  listAndTabs_->setSizes({400, 600});
  panes_->insertWidget(0, view);
  panes_->setStretchFactor(0, 1);
  panes_->setStretchFactor(1, 1);
  panes_->setSizes({560, 440});
}

void AnswerView::addBar(QWidget* bar) {
  auto* column = static_cast<QVBoxLayout*>(layout());
  column->insertWidget(column->indexOf(panes_), bar);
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
  const Candidate featured = answer_->inReview(substitute);
  featured_ = toQt(featured.name);
  headline_->setText(toQt(headlineSentence(*answer_, substitute)));
  outcome_->setText(toQt(outcomeSentence(*answer_)));
  list_->setAnswer(*answer_, pinned);
  list_->select(featured.name);
  listOrEmpty_->setCurrentIndex(list_->model()->rowCount() == 0 ? 1 : 0);
  selection_->setSelection(*answer_, featured, pinned);
  showRing();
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
  const Candidate featured = answer_->inReview(toStd(featured_));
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
  for (const Candidate& candidate : answer_->forReview()) rows.append(toQt(substituteCells(*answer_, candidate)));
  table_->table().setRows(headings, rows);
  table_->table().setExplanations(explanations);
}

}  // namespace greenline
