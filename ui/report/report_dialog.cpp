#include "ui/report/report_dialog.h"

#include <QDate>
#include <QFileInfo>
#include <QFormLayout>
#include <QVBoxLayout>
#include <algorithm>

#include "ui/common/dialogs.h"
#include "ui/common/text.h"
#include "ui/report/report_pdf.h"

namespace greenline {

ReportDialog::ReportDialog(Document& document, QString projectName, Workspace inView, QWidget* parent)
    : QDialog(parent),
      document_(document),
      projectName_(std::move(projectName)),
      smallest_(new QSpinBox),
      withTables_(new QCheckBox(tr("Also write its tables as &CSV, in a folder beside it"))),
      choices_(makeChoices(inView)),
      problem_(new Notice),
      progress_(new QProgressBar) {
  setWindowTitle(tr("Write a Report"));
  progress_->setRange(0, 0);
  progress_->setAccessibleName(tr("Writing the report"));
  auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
  write_ = buttons->addButton(tr("&Write PDF…"), QDialogButtonBox::AcceptRole);

  auto* column = new QVBoxLayout(this);
  column->setSizeConstraint(QLayout::SetFixedSize);
  column->addStrut(32 * fontMetrics().height());
  column->addWidget(choices_);
  column->addWidget(problem_);
  column->addWidget(progress_);
  column->addWidget(buttons);

  connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
  connect(buttons, &QDialogButtonBox::accepted, this, [this] {
    const QString path =
        askFileToSave(this, tr("Write the Report"), tr("PDF documents (*.pdf)"), projectName_ + ".pdf");
    if (!path.isEmpty()) writeTo(path);
  });
  connect(this, &QDialog::rejected, &job_, &Job::cancel);
  connect(&job_, &Job::busyChanged, this, &ReportDialog::followState);
  connect(&job_, &Job::failed, this, [this](const QString& why) {
    problem_->setMessage(Notice::Kind::Error, tr("The report was not finished. %1").arg(why));
  });
  followState();
  write_->setDefault(true);
  write_->setFocus();
}

QWidget* ReportDialog::makeChoices(Workspace inView) {
  auto* choices = new QWidget;
  auto* form = new QFormLayout(choices);
  form->setContentsMargins(0, 0, 0, 0);
  form->addRow(
      plainLabel(tr("The report sets out the question, the data, the alternatives, every group before and "
                    "after, and how far the figures can be trusted. It names no applicant.")));
  const std::vector<Workspace> used = workspacesUsed(document_.project(), inView);
  for (const auto& [part, name] :
       {std::pair(Workspace::Thresholds, tr("&Thresholds")), std::pair(Workspace::Occupations, tr("&Occupations")),
        std::pair(Workspace::Queries, tr("Search &queries"))}) {
    auto* box = new QCheckBox(name);
    box->setChecked(part == inView || std::ranges::count(used, part) > 0);
    form->addRow(parts_.empty() ? tr("Include") : QString(), box);
    parts_[part] = box;
    connect(box, &QCheckBox::toggled, this, &ReportDialog::followState);
  }
  smallest_->setRange(1, std::max(1000, document_.project().smallestCellShown));
  smallest_->setValue(document_.project().smallestCellShown);
  smallest_->setSpecialValueText(tr("Show every count"));
  smallest_->setSuffix(tr(" people"));
  form->addRow(tr("Withhold counts &under"), smallest_);
  form->addRow(
      hintLabel(tr("Small counts can identify people. They are left out, with any figure from which they "
                   "could be worked out, and small groups are shown together.")));
  form->addRow(withTables_);
  return choices;
}

std::vector<Workspace> ReportDialog::chosenParts() const {
  std::vector<Workspace> chosen;
  for (const auto& [part, box] : parts_) {
    if (box->isChecked()) chosen.push_back(part);
  }
  return chosen;
}

void ReportDialog::followState() {
  choices_->setEnabled(!job_.busy());
  progress_->setVisible(job_.busy());
  write_->setEnabled(!job_.busy() && !chosenParts().empty());
}

void ReportDialog::writeTo(const QString& path) {
  problem_->clear();
  if (smallest_->value() != std::max(1, document_.project().smallestCellShown)) {
    document_.edit(tr("Change Smallest Count Shown"),
                   [this](Project& project) { project.smallestCellShown = smallest_->value(); });
  }
  const ReportOptions options{toStd(projectName_), toStd(QDate::currentDate().toString(Qt::ISODate)), chosenParts()};
  job_.start([project = document_.project(),
              options](const Monitor& monitor) { return composeReport(project, options, monitor); },
             [this, path](Report report) { print(std::move(report), path); });
}

// Charts are widgets, so they alone are drawn on this thread.
void ReportDialog::print(Report report, const QString& path) {
  const QFileInfo file(path);
  const QString folder = withTables_->isChecked() ? file.path() + '/' + file.completeBaseName() + "-tables" : QString();
  std::vector<Drawing> drawings = drawFigures(report);
  job_.start(
      [report = std::move(report), drawings = std::move(drawings), path, folder](const Monitor& monitor) {
        writeReportPdf(report, drawings, toStd(path), monitor);
        if (!folder.isEmpty()) writeReportTables(report, toStd(folder));
        return path;
      },
      [this](const QString& done) {
        emit written(done);
        accept();
      });
}

}  // namespace greenline
