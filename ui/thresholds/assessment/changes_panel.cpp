#include "ui/thresholds/assessment/changes_panel.h"

#include <QGridLayout>
#include <algorithm>

#include "core/base/format.h"
#include "ui/common/text.h"
#include "ui/common/text_table.h"
#include "ui/thresholds/assessment/assessment_page.h"

namespace greenline {

ChangesPanel::ChangesPanel(QWidget* parent)
    : QWidget(parent),
      counts_(hintLabel()),
      table_(new TextTableView(tr("Dropped and added"))),
      export_(new QPushButton(tr("Export as CSV…"))) {
  table_->table().setExplanations({tr("Dropped: selected now, but not by the alternative. Added: the reverse."),
                                   tr("The row's place among the file's rows of data, from 1.")});
  export_->setAccessibleName(tr("Export those dropped and added as CSV"));
  connect(export_, &QPushButton::clicked, table_, &TextTableView::exportCsv);
  connect(&job_, &Job::failed, table_, &TextTableView::setEmptyText);

  auto* layout = new QGridLayout(this);
  layout->setContentsMargins(0, 0, 0, 0);
  layout->addWidget(table_, 0, 0, 1, 2);
  layout->addWidget(counts_, 1, 0);
  layout->addWidget(export_, 1, 1, Qt::AlignTop);
  layout->setColumnStretch(0, 1);
}

void ChangesPanel::setRule(std::shared_ptr<const Analysis> analysis, std::optional<Rule> rule) {
  job_.cancel();
  analysis_ = std::move(analysis);
  waitingRule_ = std::move(rule);
  table_->table().setRows({}, {});
  table_->setEmptyText(waitingRule_ ? QString() : tr("There is no alternative to compare with."));
  counts_->clear();
  export_->setEnabled(false);
  if (isVisible()) findChanges();
}

void ChangesPanel::showEvent(QShowEvent* /*event*/) {
  findChanges();
}

void ChangesPanel::findChanges() {
  if (!waitingRule_) return;
  job_.start([analysis = analysis_, rule = *std::exchange(waitingRule_, std::nullopt)](
                 const Monitor&) { return changedRows(*analysis, rule); },
             [this](std::vector<ChangedRow> changes) { showChanges(analysis_->inputs.table, std::move(changes)); });
}

void ChangesPanel::showChanges(const Table& table, std::vector<ChangedRow> changes) {
  const auto firstAdded = std::ranges::partition_point(changes, [](ChangedRow change) { return !change.added; });
  QStringList sentences{tr("Rows dropped: %1. Rows added: %2.")
                            .arg(toQt(formatCount(static_cast<double>(firstAdded - changes.begin()))),
                                 toQt(formatCount(static_cast<double>(changes.end() - firstAdded))))};
  if (analysis_->request.checks.holdout) sentences << tr("Held-out rows are included.");
  sentences << tr("These are people's records: share the list with care.");
  counts_->setText(sentences.join(u' '));
  export_->setEnabled(!changes.empty());
  table_->setEmptyText(tr("Both rules select the same people."));
  const auto shared = std::make_shared<const std::vector<ChangedRow>>(std::move(changes));
  table_->table().setRows(
      toQt(changeHeadings(table)), static_cast<int>(shared->size()),
      [table, shared](int row, int column) { return toQt(changeCell(table, (*shared)[row], column)); });
  fitRows(*table_, 10);
}

}  // namespace greenline
