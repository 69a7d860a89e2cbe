#include "ui/shell/main_window.h"

#include <QApplication>
#include <QCloseEvent>
#include <QDir>
#include <QFileInfo>
#include <QMenuBar>
#include <QMessageBox>
#include <QMimeData>
#include <QStatusBar>
#include <QVBoxLayout>

#include "core/project/project_file.h"
#include "ui/charts/canvas/chart.h"
#include "ui/charts/canvas/export_dialog.h"
#include "ui/common/dialogs.h"
#include "ui/common/text.h"
#include "ui/report/report_dialog.h"
#include "ui/shell/layout_memory.h"
#include "ui/shell/pages.h"
#include "ui/shell/session_notices.h"
#include "ui/shell/undo_keys.h"

namespace greenline {
namespace {

constexpr int kStatusMilliseconds = 8000;
constexpr int kBusyDelayMilliseconds = 300;

QString droppedFile(const QDropEvent& event) {
  const QList<QUrl> urls = event.mimeData()->urls();
  return urls.size() == 1 ? urls.front().toLocalFile() : QString();
}

// A value that is still being typed counts once its field loses the focus.
void finishTyping() {
  if (QWidget* field = QApplication::focusWidget()) {
    field->clearFocus();
    field->setFocus();
  }
}

}  // namespace

MainWindow::MainWindow()
    : document_(ProjectSession::startingProject()),
      session_(document_),
      tabs_(new QTabWidget),
      pages_(makePages(document_)),
      recent_(new RecentMenu(this)),
      busy_(new QProgressBar) {
  addPages();
  addFileMenu();
  addEditMenu();
  addViewMenu();
  pageMenu_ = menuBar()->addMenu(QString());
  addHelpMenu();
  passUndoKeysOn(this);

  busy_->setRange(0, 0);
  busy_->setFixedSize(120, 12);
  busy_->setAccessibleName(tr("Working"));
  statusBar()->setContentsMargins(8, 0, 0, 0);
  statusBar()->addWidget(footnote_, 1);
  statusBar()->addPermanentWidget(busy_);
  busy_->hide();

  connect(tabs_, &QTabWidget::currentChanged, this, &MainWindow::followFrontPage);
  connect(recent_, &RecentMenu::chosen, this, &MainWindow::openFile);
  connect(&document_, &Document::changed, this, &MainWindow::showTitle);
  connect(&session_.job(), &Job::busyChanged, this, &MainWindow::showBusy);
  connect(&session_, &ProjectSession::failed, this,
          [this](const QString& headline, const QString& message) { showError(this, headline, message); });
  connect(&session_, &ProjectSession::changedOnDisk, this, &MainWindow::askAboutChangedFile);
  connect(&session_, &ProjectSession::openingChanged, this, [this](bool opening) {
    centralWidget()->setDisabled(opening);
    menuBar()->setDisabled(opening);
    setAcceptDrops(!opening);
  });
  connect(&session_, &ProjectSession::opened, this, [this] {
    if (!session_.path().isEmpty()) recent_->remember(session_.path());
    showPage(workspacesUsed(document_.project()).front());
  });
  connect(&session_, &ProjectSession::saved, this, [this] {
    recent_->remember(session_.path());
    showStatus(tr("Saved %1").arg(session_.path()));
  });

  setAcceptDrops(true);
  restoreLayout(*this);
  followFrontPage();
  showTitle();
}

// The pages refer to the document, so they go first.
MainWindow::~MainWindow() {
  tabs_->disconnect(this);
  for (WorkspacePage* page : pages_) page->disconnect(this);
  pages_.clear();
  delete takeCentralWidget();
}

void MainWindow::addPages() {
  tabs_->setDocumentMode(true);
  tabs_->setAccessibleName(tr("Workspaces"));
  for (WorkspacePage* page : pages_) {
    tabs_->addTab(page, page->title());
    connect(page, &WorkspacePage::busyChanged, this, &MainWindow::showBusy);
    connect(page, &WorkspacePage::statusMessage, this, &MainWindow::showStatus);
  }
  auto* notices = new SessionNotices(document_, session_);
  connect(notices, &SessionNotices::recoveryWanted, this, [this](const std::shared_ptr<RecoveryFile>& abandoned) {
    askAboutUnsavedChanges([this, abandoned] { session_.recover(abandoned); });
  });
  setCentralWidget(new QWidget);
  auto* column = new QVBoxLayout(centralWidget());
  column->setContentsMargins(0, 0, 0, 0);
  column->setSpacing(2);
  column->addWidget(notices);
  column->addWidget(tabs_, 1);
}

WorkspacePage* MainWindow::frontPage() const {
  return pages_.value(tabs_->currentIndex());
}

WorkspacePage* MainWindow::showPage(Workspace workspace) {
  for (WorkspacePage* page : pages_) {
    if (page->workspace() == workspace) tabs_->setCurrentWidget(page);
  }
  return frontPage();
}

void MainWindow::followFrontPage() {
  if (frontPage() == nullptr) return;
  pageMenu_->clear();
  pageMenu_->setTitle('&' + frontPage()->title());
  pageMenu_->addActions(frontPage()->menuActions());
  pageMenu_->menuAction()->setVisible(!pageMenu_->isEmpty());
  footnote_->setText(frontPage()->footnote());
  showBusy();
}

void MainWindow::showTitle() {
  // A doubled placeholder is a literal one.
  setWindowTitle(session_.name().replace("[*]", "[*][*]") + "[*]");
  setWindowFilePath(session_.path());
  setWindowModified(document_.isModified());
}

void MainWindow::showBusy() {
  const auto isBusy = [this] { return session_.job().busy() || (frontPage() != nullptr && frontPage()->busy()); };
  if (!isBusy()) return busy_->hide();
  // Quick work should not make the bar flicker.
  QTimer::singleShot(kBusyDelayMilliseconds, busy_, [this, isBusy] { busy_->setVisible(isBusy()); });
}

void MainWindow::showStatus(const QString& text) {
  statusBar()->showMessage(text, kStatusMilliseconds);
}

void MainWindow::chooseFile() {
  QString filters = tableFileFilters();
  const QString tables = filters.section('(', 1).section(')', 0, 0);
  filters.prepend(tr("Tables and projects (%1);;Greenline projects (*.greenline);;").arg("*.greenline " + tables));
  const QString path = askFileToOpen(this, tr("Open a Table or a Project"), filters);
  if (!path.isEmpty()) openFile(path);
}

void MainWindow::openFile(const QString& path) {
  const QFileInfo file(path);
  const QString absolute = file.absoluteFilePath();
  if (isProjectPath(toStd(path))) return askAboutUnsavedChanges([this, absolute] { session_.open(absolute); });
  if (file.isFile()) recent_->remember(absolute);
  frontPage()->openFile(absolute);
}

void MainWindow::exportChart() {
  Chart* chart = frontPage()->chartInView();
  if (chart && chart->hasPlot()) return askToExport(*chart);
  showError(this, tr("There is no chart in view."), tr("Choose a tab that shows one."));
}

void MainWindow::writeReport() {
  finishTyping();
  ReportDialog dialog(document_, pages_, session_.path().isEmpty() ? QString() : session_.name(),
                      frontPage()->workspace(), this);
  connect(&dialog, &ReportDialog::written, this, [this](const QString& path) { showStatus(tr("Wrote %1").arg(path)); });
  dialog.exec();
}

void MainWindow::save(const Continuation& next) {
  // A Save As that is under way decides which file this is.
  if (session_.job().busy()) return session_.whenIdle([this, next] { save(next); });
  if (session_.path().isEmpty()) return saveAs(next);
  finishTyping();
  session_.save(session_.path(), next);
}

void MainWindow::saveAs(const Continuation& next, const QString& name) {
  finishTyping();
  const QString extension = toQt(kProjectExtension);
  const QString table = QFileInfo(toQt(document_.project().thresholds.data.path)).completeBaseName();
  const bool saved = !session_.path().isEmpty();
  const QString stem = !name.isEmpty() ? name : saved || table.isEmpty() ? session_.name() : table;
  const QString suggested = saved ? QFileInfo(session_.path()).dir().filePath(stem + extension) : stem + extension;
  const QString path = askFileToSave(this, tr("Save the Project"), tr("Greenline projects (*.greenline)"), suggested,
                                     OpenFiles::guardForProject());
  if (!path.isEmpty()) session_.save(path, next);
}

void MainWindow::askAboutUnsavedChanges(const Continuation& next) {
  if (session_.job().busy()) return session_.whenIdle([this, next] { askAboutUnsavedChanges(next); });
  finishTyping();
  if (!document_.isModified()) return next();
  QMessageBox box(QMessageBox::Question, QGuiApplication::applicationDisplayName(), {},
                  QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, this);
  box.setTextFormat(Qt::PlainText);
  box.setText(tr("Save your changes to %1?\n\nIf you do not, they will be lost.").arg(session_.name()));
  box.button(QMessageBox::Discard)->setText(tr("&Don't Save"));
  box.setDefaultButton(QMessageBox::Save);
  const int choice = box.exec();
  // Saving takes a while, in which there may be further changes.
  if (choice == QMessageBox::Save) save([this, next] { askAboutUnsavedChanges(next); });
  if (choice == QMessageBox::Discard) next();
}

void MainWindow::askAboutChangedFile(const Continuation& next) {
  QMessageBox box(QMessageBox::Warning, QGuiApplication::applicationDisplayName(), {}, QMessageBox::Cancel, this);
  box.setTextFormat(Qt::PlainText);
  box.setText(tr("%1 has changed on disk since this window opened or saved it. Another window may have saved it.\n\n"
                 "Save Elsewhere keeps both versions.\nReload opens the version on disk, and this window's is lost.\n"
                 "Replace saves this window's version, and the one on disk is lost.")
                  .arg(QFileInfo(session_.path()).fileName()));
  QPushButton* elsewhere = box.addButton(tr("&Save Elsewhere…"), QMessageBox::AcceptRole);
  const QPushButton* reload = box.addButton(tr("Re&load"), QMessageBox::DestructiveRole);
  const QPushButton* replace = box.addButton(tr("&Replace"), QMessageBox::DestructiveRole);
  box.setDefaultButton(elsewhere);
  box.exec();
  if (box.clickedButton() == elsewhere) saveAs(next, tr("%1 (copy)").arg(session_.name()));
  if (box.clickedButton() == reload) session_.open(session_.path());
  if (box.clickedButton() == replace) session_.replace(next);
}

void MainWindow::closeEvent(QCloseEvent* event) {
  finishTyping();
  // A save that is under way may yet fail, or leave the file with an edit that has since been undone.
  const bool settled = !document_.isModified() && !session_.job().busy();
  if (std::exchange(mayClose_, false) || settled) return rememberLayout(*this);
  // Saving finishes later, so the window is closed anew once the question is settled.
  event->ignore();
  askAboutUnsavedChanges([this] {
    mayClose_ = true;
    QTimer::singleShot(0, this, &QWidget::close);
  });
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
  if (!droppedFile(*event).isEmpty()) event->acceptProposedAction();
}

void MainWindow::dropEvent(QDropEvent* event) {
  // The drop is a copy, so that the source does not delete the file. The file is opened later, so that the source is
  // not kept waiting on a dialog.
  event->setDropAction(Qt::CopyAction);
  event->accept();
  QTimer::singleShot(0, this, [this, path = droppedFile(*event)] { openFile(path); });
}

}  // namespace greenline
