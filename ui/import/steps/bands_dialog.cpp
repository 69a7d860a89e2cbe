#include "ui/import/steps/bands_dialog.h"

#include <QDialogButtonBox>
#include <QPushButton>
#include <set>

#include "core/rule/text/printer.h"
#include "core/table/prepare/banding.h"
#include "ui/common/text.h"

namespace greenline {

BandsDialog::BandsDialog(std::shared_ptr<const Preview> preview, const std::string& column, QWidget* parent)
    : QDialog(parent), preview_(std::move(preview)), bands_(plainLabel()), more_(new QPushButton(tr("&Add a cut"))) {
  setWindowTitle(tr("Band a number into groups"));
  setMinimumWidth(34 * fontMetrics().height());
  for (const ColumnSummary& summary : preview_->columns) {
    if (summary.type == ColumnType::Number) column_->addItem(toQt(summary.name));
  }
  column_->setCurrentText(toQt(column));
  name_->setObjectName("name");
  bands_->setObjectName("bands");
  more_->setAutoDefault(false);
  auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
  confirm_ = buttons->button(QDialogButtonBox::Ok);
  startsRow_->addWidget(more_);
  startsRow_->addStretch();
  auto* form = new QFormLayout(this);
  form->addRow(plainLabel(tr("Adds a column of groups, such as “under 40” and “40 and over”.")));
  form->addRow(tr("N&umber"), column_);
  form->addRow(tr("Cut at"), startsRow_);
  form->addRow(tr("Groups"), bands_);
  form->addRow(tr("&Name"), name_);
  form->addRow(buttons);
  connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
  connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
  connect(column_, &QComboBox::currentIndexChanged, this, &BandsDialog::startOver);
  connect(name_, &QLineEdit::textChanged, this, &BandsDialog::showBands);
  connect(more_, &QPushButton::clicked, this, [this] { addStart(std::nullopt); });
  startOver();
}

void BandsDialog::startOver() {
  qDeleteAll(std::exchange(starts_, {}));
  name_->setText(tr("%1 group").arg(column_->currentText()));
  const ColumnSummary* summary = preview_->find(toStd(column_->currentText()));
  addStart(summary ? std::optional(likelyBandStart(*summary)) : std::nullopt);
}

void BandsDialog::addStart(std::optional<double> value) {
  constexpr int kMostCuts = 6;
  const std::vector<double> before = definition().bandStarts;
  auto* box = new NumberBox({.blankText = tr("none"), .start = before.empty() ? 0 : before.back() + 1});
  box->setAccessibleName(tr("Cut %1").arg(starts_.size() + 1));
  box->setValue(value);
  startsRow_->insertWidget(static_cast<int>(starts_.size()), box);
  starts_ << box;
  more_->setVisible(starts_.size() < kMostCuts);
  connect(box, &NumberBox::edited, this, &BandsDialog::showBands);
  box->setFocus();
  showBands();
}

DefinedColumn BandsDialog::definition() const {
  std::set<double> starts;
  for (const NumberBox* box : starts_) {
    if (box->value()) starts.insert(*box->value());
  }
  return {toStd(name_->text().trimmed()),
          exactText(columnNode(toStd(column_->currentText()))),
          {starts.begin(), starts.end()}};
}

void BandsDialog::showBands() {
  const DefinedColumn bands = definition();
  const QString problem = column_->count() == 0        ? tr("No column holds only numbers.")
                          : bands.bandStarts.empty()   ? tr("Give a number to cut at.")
                          : bands.name.empty()         ? tr("Give the column a name.")
                          : preview_->find(bands.name) ? tr("There is a column of that name already.")
                                                       : QString();
  bands_->setText(problem.isEmpty() ? toQt(bandNames(bands.bandStarts)).join(QStringLiteral("; ")) : problem);
  confirm_->setEnabled(problem.isEmpty());
}

}  // namespace greenline
