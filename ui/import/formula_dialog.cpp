#include "ui/import/formula_dialog.h"

#include <QDialogButtonBox>
#include <QFormLayout>

#include "core/pool/rule_check.h"
#include "ui/common/text.h"

namespace greenline {

FormulaDialog::FormulaDialog(const Preview& preview, QWidget* parent)
    : QDialog(parent), preview_(preview), formula_(new RuleField([&preview] { return std::span(preview.columns); })) {
  setWindowTitle(tr("Add a computed column"));
  setMinimumWidth(32 * fontMetrics().height());
  name_->setObjectName("name");
  formula_->setObjectName("formula");
  auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
  auto* form = new QFormLayout(this);
  form->addRow(
      plainLabel(tr("A formula, such as 0.6*written + 0.4*oral, gives numbers. A test, such as age >= 40, gives "
                    "yes or no. The column can then be a score, the group or the outcome.")));
  form->addRow(tr("&Name"), name_);
  form->addRow(tr("&Formula"), formula_);
  form->addRow(problem_);
  form->addRow(buttons);
  connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
  connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
}

DefinedColumn FormulaDialog::definition() const {
  return {toStd(name_->text().trimmed()), toStd(formula_->text().trimmed())};
}

void FormulaDialog::showProblem(const QString& text) {
  problem_->setMessage(Notice::Kind::Error, text);
  layout()->activate();
  resize(width(), heightForWidth(width()));
}

void FormulaDialog::accept() {
  const std::string name = definition().name;
  if (name.empty() || preview_.find(name) != nullptr) {
    name_->setFocus();
    return showProblem(name.empty() ? tr("Give the column a name.") : tr("There is a column of that name already."));
  }
  try {
    isTest_ = readFormulaFor(preview_.table, preview_.columns, toStd(formula_->text())).isTest();
    QDialog::accept();
  } catch (const Error& error) {
    showProblem(messageText(error.what()));
    formula_->setFocus();
    formula_->pointAt(error);
  }
}

}  // namespace greenline
