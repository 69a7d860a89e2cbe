#include "ui/report/report_dialog.h"

#include <QDate>
#include <QFileInfo>
#include <QFormLayout>
#include <QVBoxLayout>
#include <algorithm>

#include "ui/common/dialogs.h"
#include "ui/common/text.h"
#include "ui/report/report_files.h"

namespace greenline {

ReportDialog::ReportDialog(Document& document, QList<WorkspacePage*> pages, QString projectName, Workspace inView,
                           QWidget* parent)
    : QDialog(parent),
      document_(document),
      pages_(std::move(pages)),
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
  cancel_ = buttons->button(QDialogButtonBox::Cancel);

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
  connect(this, &QDialog::rejected, this, [this] {
    waitingPath_.clear();
    job_.cancel();
  });
  // A page stops being busy just before it takes its result, so the connection is queued.
  for (const WorkspacePage* page : std::as_const(pages_)) {
    connect(page, &WorkspacePage::busyChanged, this, &ReportDialog::composeWhenAnswered, Qt::QueuedConnection);
  }
  connect(&job_, &Job::busyChanged, this, &ReportDialog::followState);
  connect(&job_, &Job::failed, this, &ReportDialog::showFailure);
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
  const bool working = job_.busy() || !waitingPath_.isEmpty();
  choices_->setEnabled(!working);
  progress_->setVisible(working);
  write_->setEnabled(!working && !chosenParts().empty());
}

void ReportDialog::writeTo(const QString& path) {
  problem_->clear();
  if (smallest_->value() != std::max(1, document_.project().smallestCellShown)) {
    document_.edit(tr("Change Smallest Count Shown"),
                   [this](Project& project) { project.smallestCellShown = smallest_->value(); });
  }
  waitingPath_ = path;
  composeWhenAnswered();
}

void ReportDialog::composeWhenAnswered() {
  if (waitingPath_.isEmpty()) return;
  QList<WorkspacePage*> chosen = pages_;
  chosen.removeIf([this](const WorkspacePage* page) { return !parts_.at(page->workspace())->isChecked(); });
  if (std::ranges::any_of(chosen, &WorkspacePage::busy)) {
    problem_->setMessage(Notice::Kind::Information, tr("Waiting for the search to finish…"));
    return followState();
  }
  problem_->clear();
  const QString path = std::exchange(waitingPath_, {});
  ProjectAnswers answers;
  try {
    for (const WorkspacePage* page : std::as_const(chosen)) page->addAnswerTo(answers);
  } catch (const Error& error) {
    return showFailure(messageText(error.what()));
  }
  const ReportOptions options{toStd(projectName_), toStd(QDate::currentDate().toString(Qt::ISODate)), chosenParts()};
  job_.start([project = document_.project(), answers,
              options](const Monitor& monitor) { return composeReport(project, answers, options, monitor); },
             [this, path](Report report) { print(std::move(report), path); });
}

// Charts are widgets, so they are drawn on the GUI thread. Everything else happens in the job.
void ReportDialog::print(Report report, const QString& path) {
  const QFileInfo file(path);
  std::optional<std::string> folder;
  if (withTables_->isChecked()) folder = toStd(file.path() + '/' + file.completeBaseName() + "-tables");
  std::vector<Drawing> drawings = drawFigures(report);
  job_.start(
      [report = std::move(report), drawings = std::move(drawings), guard = OpenFiles::guardForExport(), path,
       folder](const Monitor& monitor) mutable {
        return writeReportFiles(report, drawings, {guard.claim(toStd(path)), folder}, guard, monitor).notices;
      },
      [this, path](const std::vector<std::string>& notices) { showDone(path, notices); });
}

void ReportDialog::showFailure(const QString& why) {
  problem_->setMessage(Notice::Kind::Error, tr("The report was not finished. %1").arg(why));
  followState();
}

void ReportDialog::showDone(const QString& path, const std::vector<std::string>& notices) {
  emit written(path);
  if (notices.empty()) return accept();
  problem_->setMessage(Notice::Kind::Warning, tr("The report was written.\n%1").arg(toQt(notices).join(u'\n')));
  cancel_->setText(tr("Close"));
}

}  // namespace greenline
