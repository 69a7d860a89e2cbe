#include "ui/substitutes/comparison_view.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QMenu>

#include "core/model/substitute_wording.h"
#include "ui/common/text.h"

namespace greenline {

ComparisonView::ComparisonView(QWidget* parent)
    : QWidget(parent),
      table_(new TextTableView(tr("Pinned alternatives"))),
      unpin_(new QPushButton(tr("Unpin"))),
      export_(new QPushButton(tr("Export as CSV…"))) {
  table_->setEmptyText(
      tr("Nothing is pinned yet.\nSelect an alternative and press Pin to compare it with others, side by side."));
  QHeaderView* header = table_->horizontalHeader();
  header->setSectionResizeMode(QHeaderView::Stretch);
  header->setMinimumSectionSize(fontMetrics().averageCharWidth() * 17);
  table_->setWordWrap(true);
  table_->verticalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
  table_->verticalHeader()->setMinimumSectionSize(fontMetrics().height() + 10);
  unpin_->setMenu(new QMenu(unpin_));
  connect(export_, &QPushButton::clicked, table_, &TextTableView::exportCsv);

  auto* buttons = new QHBoxLayout;
  buttons->addStretch();
  buttons->addWidget(unpin_);
  buttons->addWidget(export_);
  auto* layout = new QVBoxLayout(this);
  layout->addWidget(table_);
  layout->addLayout(buttons);
}

int ComparisonView::setAnswer(const Substitutes& answer, const std::vector<std::string>& pinned) {
  const std::vector<Candidate> compared = answer.comparison(pinned);
  const bool any = compared.size() > 1;
  QStringList headings{tr("Figure"), tr("Current")};
  QList<QStringList> rows;
  for (const SubstituteColumn& column : substituteColumns(answer)) rows.append({toQt(column.heading)});
  for (QAction* action : unpin_->menu()->actions()) {
    unpin_->menu()->removeAction(action);
    action->deleteLater();
  }
  for (const Candidate& candidate : compared) {
    const QStringList cells = toQt(substituteCells(answer, candidate));
    for (int row = 0; row < rows.size(); ++row) rows[row].append(cells[row]);
    if (&candidate == &compared.front()) continue;
    headings.append(tr("Alternative %1").arg(headings.size() - 1));
    unpin_->menu()->addAction(withoutMnemonics(cells.front()), this, [this, cells] { emit unpinned(cells.front()); });
  }
  table_->table().setRows(headings, any ? rows : QList<QStringList>());
  table_->horizontalHeader()->setVisible(any);
  unpin_->setEnabled(any);
  export_->setEnabled(any);
  return static_cast<int>(compared.size()) - 1;
}

}  // namespace greenline
