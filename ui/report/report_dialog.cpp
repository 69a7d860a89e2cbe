#include "ui/report/report_dialog.h"

#include <QDate>
#include <QFileInfo>
#include <QHBoxLayout>
#include <QScreen>
#include <QVBoxLayout>
#include <algorithm>

#include "ui/common/dialogs.h"
#include "ui/common/text.h"
#include "ui/report/report_files.h"

namespace greenline {
namespace {

constexpr QSize kDialogSize(1180, 900);
constexpr int kTypingPauseMs = 400;

}  // namespace

ReportDialog::ReportDialog(Document& document, QList<WorkspacePage*> pages, QString projectName, Workspace inView,
                           QWidget* parent)
    : QDialog(parent),
      document_(document),
      pages_(std::move(pages)),
      projectName_(std::move(projectName)),
      form_(new ReportForm(document.project(), inView)),
      preview_(new ReportPreview),
      problem_(new Notice),
      progress_(new QProgressBar) {
  setWindowTitle(tr("Write a Report"));
  problem_->setObjectName("reportProblem");
  progress_->setRange(0, 0);
  progress_->setAccessibleName(tr("Writing the report"));
  auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
  write_ = buttons->addButton(tr("&Write PDF…"), QDialogButtonBox::AcceptRole);
  layOut(buttons);

  connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
  connect(buttons, &QDialogButtonBox::accepted, this, &ReportDialog::askWhereToWrite);
  connect(this, &QDialog::rejected, this, [this] {
    waitingPath_.clear();
    job_.cancel();
    saveChoices();
  });
  typingPause_.setSingleShot(true);
  typingPause_.setInterval(kTypingPauseMs);
  connect(&typingPause_, &QTimer::timeout, this, &ReportDialog::refreshPreview);
  connect(form_, &ReportForm::changed, &typingPause_, qOverload<>(&QTimer::start));
  connect(form_, &ReportForm::changed, this, &ReportDialog::followState);
  // A page stops being busy just before it takes its result, so the connections are queued.
  for (const WorkspacePage* page : std::as_const(pages_)) {
    connect(page, &WorkspacePage::busyChanged, this, &ReportDialog::composeWhenAnswered, Qt::QueuedConnection);
    connect(page, &WorkspacePage::busyChanged, this, &ReportDialog::refreshPreview, Qt::QueuedConnection);
  }
  connect(&job_, &Job::busyChanged, this, &ReportDialog::followState);
  connect(&job_, &Job::failed, this, &ReportDialog::showFailure);
  followState();
  refreshPreview();
  write_->setDefault(true);
}

void ReportDialog::layOut(QWidget* buttons) {
  auto* choices = new QVBoxLayout;
  choices->addWidget(form_, 1);
  choices->addWidget(problem_);
  choices->addWidget(progress_);
  choices->addWidget(buttons);
  auto* side = new QWidget;
  side->setLayout(choices);
  side->setFixedWidth(form_->minimumSizeHint().width() + 2 * fontMetrics().height());
  choices->setContentsMargins(0, 0, fontMetrics().height() / 2, 0);
  auto* row = new QHBoxLayout(this);
  row->addWidget(side);
  row->addWidget(preview_, 1);
  resize(kDialogSize.boundedTo(screen()->availableSize() * 0.93));
}

void ReportDialog::saveChoices() {
  document_.edit(tr("Change Report Settings"), [this](Project& project) { form_->applyTo(project); });
}

QList<WorkspacePage*> ReportDialog::chosenPages() const {
  QList<WorkspacePage*> chosen = pages_;
  chosen.removeIf([parts = form_->parts()](const WorkspacePage* page) {
    return std::ranges::count(parts, page->workspace()) == 0;
  });
  return chosen;
}

ReportPreview::Composer ReportDialog::composer() const {
  ProjectAnswers answers;
  for (const WorkspacePage* page : chosenPages()) page->addAnswerTo(answers);
  Project project = document_.project();
  form_->applyTo(project);
  const ReportOptions options{toStd(projectName_), toStd(QDate::currentDate().toString(Qt::ISODate)), form_->parts(),
                              form_->copy()};
  return
      [project, answers, options](const Monitor& monitor) { return composeReport(project, answers, options, monitor); };
}

void ReportDialog::refreshPreview() {
  if (form_->parts().empty()) return preview_->explain(tr("Choose what to include."));
  if (std::ranges::any_of(chosenPages(), &WorkspacePage::busy))
    return preview_->explain(tr("The preview appears when the search has finished."));
  try {
    preview_->preview(composer());
  } catch (const Error& error) {
    preview_->explain(messageText(error.what()));
  }
}

void ReportDialog::followState() {
  const bool working = job_.busy() || !waitingPath_.isEmpty();
  form_->setEnabled(!working);
  progress_->setVisible(working);
  write_->setEnabled(!working && !form_->parts().empty());
}

void ReportDialog::askWhereToWrite() {
  // The two copies get different names, so that one is not sent for the other.
  const QString name = (projectName_.isEmpty() ? tr("Report") : projectName_) +
                       (form_->copy() == ReportCopy::Internal ? "-internal.pdf" : ".pdf");
  const QString path = askFileToSave(this, tr("Write the Report"), tr("PDF documents (*.pdf)"), name);
  if (!path.isEmpty()) writeTo(path);
}

void ReportDialog::writeTo(const QString& path) {
  problem_->clear();
  saveChoices();
  waitingPath_ = path;
  composeWhenAnswered();
}

void ReportDialog::composeWhenAnswered() {
  if (waitingPath_.isEmpty()) return;
  if (std::ranges::any_of(chosenPages(), &WorkspacePage::busy)) {
    problem_->setMessage(Notice::Kind::Information, tr("Waiting for the search to finish…"));
    return followState();
  }
  problem_->clear();
  const QString path = std::exchange(waitingPath_, {});
  try {
    job_.start(composer(), [this, path](Report report) { print(std::move(report), path); });
  } catch (const Error& error) {
    showFailure(messageText(error.what()));
  }
}

// Charts are widgets, so they are drawn on the GUI thread. Everything else happens in the job.
void ReportDialog::print(Report report, const QString& path) {
  const QFileInfo file(path);
  std::optional<std::string> folder;
  if (form_->withTables()) folder = toStd(file.path() + '/' + file.completeBaseName() + "-tables");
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
}

}  // namespace greenline
