#include "ui/import/steps/display_names_dialog.h"

#include <QDialogButtonBox>
#include <QFormLayout>

#include "core/import/step_edits.h"
#include "ui/common/text.h"

namespace greenline {

DisplayNamesDialog::DisplayNamesDialog(ThresholdWork work, std::shared_ptr<const Preview> preview, std::string column,
                                       QWidget* parent)
    : QDialog(parent),
      work_(std::move(work)),
      preview_(std::move(preview)),
      column_(std::move(column)),
      name_(new QLineEdit(toQt(column_))),
      values_(new ValueTable(tr("Show as"))) {
  setWindowTitle(tr("Display names for %1").arg(toQt(column_)));
  setMinimumWidth(30 * fontMetrics().height());
  name_->setObjectName("name");
  name_->selectAll();
  auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
  auto* form = new QFormLayout;
  form->addRow(tr("&Column"), name_);
  auto* layout = new QVBoxLayout(this);
  layout->addWidget(
      plainLabel(tr("The window and the report use these names. The decisions file and the SQL keep the file's own.")));
  layout->addLayout(form);
  layout->addWidget(values_, 1);
  layout->addWidget(problem_);
  layout->addWidget(buttons);
  connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
  connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
  connect(&job_, &Job::failed, this, [this](const QString& why) { problem_->setMessage(Notice::Kind::Error, why); });
  if (preview_->find(column_)->categories.empty()) {
    values_->hide();
    return;
  }
  values_->setMinimumHeight(16 * fontMetrics().height());
  job_.start(
      [shown = preview_, named = column_](const Monitor& monitor) { return valuesToName(*shown, named, monitor); },
      [this](ValueList list) { values_->setList(std::move(list)); });
}

void DisplayNamesDialog::accept() {
  try {
    const bool listed = !values_->list().column.empty();
    const ThresholdWork named =
        listed ? withDisplayNames(work_, *preview_, column_, changesIn(values_->list())) : work_;
    work_ = withColumnShownAs(named, preview_->table.columnNames(), column_, toStd(name_->text()));
    QDialog::accept();
  } catch (const Error& error) {
    problem_->setMessage(Notice::Kind::Error, messageText(error.what()));
  }
}

}  // namespace greenline
