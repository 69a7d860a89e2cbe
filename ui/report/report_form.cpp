#include "ui/report/report_form.h"

#include <algorithm>

#include "ui/common/text.h"

namespace greenline {

ReportForm::ReportForm(const Project& project, Workspace inView, QWidget* parent)
    : QWidget(parent),
      title_(new QLineEdit),
      author_(new QLineEdit),
      notes_(new QPlainTextEdit),
      smallest_(new QSpinBox),
      internal_(new QCheckBox(tr("&Internal copy, with every figure"))),
      withTables_(new QCheckBox(tr("Also write its tables as &CSV, in a folder beside it"))) {
  auto* form = new QFormLayout(this);
  form->setContentsMargins(0, 0, 0, 0);
  addFront(*form, project.report);
  addParts(*form, project, inView);
  addWithholding(*form, project.smallestCellShown);
  form->addRow(withTables_);
}

void ReportForm::addFront(QFormLayout& form, const ReportFront& front) {
  title_->setObjectName("reportTitle");
  title_->setText(toQt(front.title));
  title_->setPlaceholderText(toQt(kUsualReportTitle));
  author_->setText(toQt(front.author));
  notes_->setPlainText(toQt(front.notes));
  notes_->setPlaceholderText(tr("Anything that you want the reader to know. It is printed as you type it."));
  notes_->setTabChangesFocus(true);
  form.addRow(tr("Tit&le"), title_);
  form.addRow(tr("&Author"), author_);
  form.addRow(tr("&Notes"), notes_);
  for (const QLineEdit* line : {title_, author_}) connect(line, &QLineEdit::textChanged, this, &ReportForm::changed);
  connect(notes_, &QPlainTextEdit::textChanged, this, &ReportForm::changed);
}

void ReportForm::addParts(QFormLayout& form, const Project& project, Workspace inView) {
  const std::vector<Workspace> used = workspacesUsed(project, inView);
  for (const auto& [part, name] :
       {std::pair(Workspace::Thresholds, tr("&Thresholds")), std::pair(Workspace::Occupations, tr("&Occupations")),
        std::pair(Workspace::Queries, tr("Search &queries"))}) {
    auto* box = new QCheckBox(name);
    box->setChecked(part == inView || std::ranges::count(used, part) > 0);
    form.addRow(parts_.empty() ? tr("Include") : QString(), box);
    parts_[part] = box;
    connect(box, &QCheckBox::toggled, this, &ReportForm::changed);
  }
}

void ReportForm::addWithholding(QFormLayout& form, int smallest) {
  smallest_->setRange(1, std::max(1000, smallest));
  smallest_->setValue(smallest);
  smallest_->setSpecialValueText(tr("Show every count"));
  smallest_->setPrefix(tr("counts under "));
  smallest_->setSuffix(tr(" people"));
  form.addRow(tr("Wit&hhold"), smallest_);
  form.addRow(hintLabel(
      tr("Small counts can identify people. They are left out, with any figure from which they could be worked out.")));
  form.addRow(internal_);
  form.addRow(hintLabel(tr("For those who may see the data. It withholds nothing, and every page says so.")));
  connect(smallest_, &QSpinBox::valueChanged, this, &ReportForm::changed);
  connect(internal_, &QCheckBox::toggled, this, &ReportForm::changed);
  connect(internal_, &QCheckBox::toggled, smallest_, &QWidget::setDisabled);
}

void ReportForm::applyTo(Project& project) const {
  project.report = {toStd(title_->text()), toStd(author_->text()), toStd(notes_->toPlainText())};
  // A project may say 0 for what the box shows as 1.
  if (smallest_->value() != std::max(1, project.smallestCellShown)) project.smallestCellShown = smallest_->value();
}

std::vector<Workspace> ReportForm::parts() const {
  std::vector<Workspace> chosen;
  for (const auto& [part, box] : parts_) {
    if (box->isChecked()) chosen.push_back(part);
  }
  return chosen;
}

}  // namespace greenline
