#include "ui/thresholds/building/condition_dialog.h"

#include <QPushButton>

#include "core/distribution/starting_cutoff.h"
#include "core/rule/text/printer.h"
#include "ui/common/text.h"

namespace greenline {

QStringList ConditionChoices::numberColumns() const {
  QStringList names;
  for (const ScoreAxis& score : scores) names << toQt(score.name);
  for (const ColumnSummary& column : columns) {
    if (column.holdsNumbers()) names << toQt(column.name);
  }
  names.removeDuplicates();
  return names;
}

RuleNode ConditionChoices::cutoffOn(const RuleNode& quantity) const {
  return startingCutoff(quantity, scores, columns);
}

ConditionDialog::ConditionDialog(const QString& title, const QString& explanation, ConditionChoices choices,
                                 QWidget* parent)
    : QDialog(parent), choices_(std::move(choices)), preview_(headingLabel()) {
  setWindowTitle(title);
  setAttribute(Qt::WA_DeleteOnClose);
  setMinimumWidth(26 * fontMetrics().height());
  preview_->setObjectName("preview");
  preview_->setMinimumHeight(2 * preview_->fontMetrics().lineSpacing());
  auto* column = new QVBoxLayout(this);
  column->addWidget(hintLabel(explanation));
  column->addLayout(form_, 1);
  column->addWidget(preview_);
  column->addWidget(buttons_);
  connect(buttons_, &QDialogButtonBox::accepted, this, &QDialog::accept);
  connect(buttons_, &QDialogButtonBox::rejected, this, &QDialog::reject);
}

QComboBox* ConditionDialog::addList(const QString& label, const QStringList& items, const QString& chosen) {
  auto* list = new QComboBox;
  list->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
  list->setAccessibleName(QString(label).remove(u'&'));
  list->addItems(items);
  list->setCurrentText(chosen);
  form_->addRow(label, list);
  connect(list, &QComboBox::currentIndexChanged, this, &ConditionDialog::showCondition);
  return list;
}

void ConditionDialog::showCondition() {
  if (!isVisible()) return;
  const std::optional<RuleNode> made = condition();
  preview_->setText(made ? fontMetrics().elidedText(toQt(displayText(*made)), Qt::ElideRight, 3 * width() / 2)
                         : missingChoice());
  preview_->setEnabled(made.has_value());
  buttons_->button(QDialogButtonBox::Ok)->setEnabled(made.has_value());
}

void ConditionDialog::showEvent(QShowEvent* event) {
  QDialog::showEvent(event);
  showCondition();
}

}  // namespace greenline
