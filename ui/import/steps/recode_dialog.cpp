#include "ui/import/steps/recode_dialog.h"

#include <QDialogButtonBox>
#include <QInputDialog>
#include <algorithm>

#include "ui/common/text.h"

namespace greenline {

RecodeDialog::RecodeDialog(std::shared_ptr<const Preview> preview, const std::string& column, ColumnUse use,
                           QWidget* parent)
    : QDialog(parent), values_(new ValueTable(tr("Read as"))), another_(new QPushButton(tr("&Another value…"))) {
  setWindowTitle(tr("Recode %1").arg(toQt(column)));
  resize(36 * fontMetrics().height(), 30 * fontMetrics().height());
  auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
  QPushButton* confirm = buttons->button(QDialogButtonBox::Ok);
  confirm->setText(tr("Recode"));
  confirm->setEnabled(false);
  auto* layout = new QVBoxLayout(this);
  layout->addWidget(
      plainLabel(tr("Click under Read as to type a number or a group. Or select values, and use the "
                    "buttons. The file itself is never changed.")));
  layout->addWidget(advice_);
  layout->addWidget(values_, 1);
  layout->addLayout(valueButtons());
  layout->addWidget(buttons);
  connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
  connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
  connect(&job_, &Job::failed, this, [this](const QString& why) { advice_->setMessage(Notice::Kind::Error, why); });
  job_.start([preview = std::move(preview), column,
              use](const Monitor& monitor) { return valuesToRecode(*preview, column, use, monitor); },
             [this, confirm](ValueList list) {
               showList(std::move(list));
               confirm->setEnabled(true);
             });
}

QLayout* RecodeDialog::valueButtons() {
  auto* missing = new QPushButton(tr("&Missing or unknown"));
  auto* merged = new QPushButton(tr("Mer&ge…"));
  auto* kept = new QPushButton(tr("&Keep as it is"));
  missing->setToolTip(plainToolTip(tr("A missing score fails every cutoff on it. A row with no group is left out.")));
  merged->setToolTip(plainToolTip(tr("Make one group of the selected values. Hold Ctrl to select several.")));
  auto* row = new QHBoxLayout;
  for (QPushButton* button : {missing, merged, kept, another_}) {
    button->setAutoDefault(false);
    row->addWidget(button);
  }
  row->addStretch();
  another_->hide();
  const auto followSelection = [=, this] {
    for (QPushButton* button : {missing, merged, kept}) button->setEnabled(values_->selectionModel()->hasSelection());
  };
  followSelection();
  connect(values_, &QTableWidget::itemSelectionChanged, this, followSelection);
  connect(missing, &QPushButton::clicked, this, [this] { values_->changeSelected(""); });
  connect(kept, &QPushButton::clicked, this, [this] { values_->changeSelected(std::nullopt); });
  connect(merged, &QPushButton::clicked, this, &RecodeDialog::merge);
  connect(another_, &QPushButton::clicked, this, &RecodeDialog::askForValue);
  return row;
}

void RecodeDialog::showList(ValueList list) {
  QStringList advice;
  if (std::ranges::any_of(list.values, &ListedValue::proposed))
    advice << tr("What is in italics is only proposed. Please check it.");
  if (list.proposesAmounts) advice << tr("Everyone in a band gets the same number, so set no cutoff inside one.");
  if (!list.complete) advice << tr("The column has too many values to list them all.");
  advice_->setMessage(Notice::Kind::Information, advice.join(u' '));
  another_->setVisible(!list.complete);
  values_->setList(std::move(list));
}

void RecodeDialog::merge() {
  QStringList names;
  for (const std::vector<ListedValue>& values : {values_->selectedValues(), values_->list().values}) {
    for (const ListedValue& value : values) names << toQt(value.change.value_or(value.value));
  }
  names.removeDuplicates();
  names.removeAll(QString());
  bool chosen = false;
  const QString name = QInputDialog::getItem(
      this, tr("Merge"), tr("Choose the group that they join, or type a new name."), names, 0, true, &chosen);
  if (chosen && !name.trimmed().isEmpty()) values_->changeSelected(toStd(name.trimmed()));
}

void RecodeDialog::askForValue() {
  const QString value = QInputDialog::getText(this, tr("Another value"), tr("The value, as the file has it")).trimmed();
  if (!value.isEmpty()) values_->offer(toStd(value));
}

}  // namespace greenline
