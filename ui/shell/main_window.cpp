#include "ui/shell/main_window.h"

#include <QMenuBar>

#include "ui/shell/pages.h"

namespace greenline {

MainWindow::MainWindow() : tabs_(new QTabWidget), pages_(makePages(document_)) {
  tabs_->setDocumentMode(true);
  for (WorkspacePage* page : pages_) tabs_->addTab(page, page->title());
  setCentralWidget(tabs_);
  QAction* undo = document_.undoStack().createUndoAction(this);
  undo->setShortcut(QKeySequence::Undo);
  menuBar()->addMenu(tr("&Edit"))->addAction(undo);
  resize(1280, 720);
}

// The pages refer to the document, so they go first.
MainWindow::~MainWindow() {
  delete tabs_;
}

WorkspacePage* MainWindow::showPage(Workspace workspace) {
  for (WorkspacePage* page : pages_) {
    if (page->workspace() == workspace) tabs_->setCurrentWidget(page);
  }
  return pages_.value(tabs_->currentIndex());
}

void MainWindow::openFile(const QString& path) {
  if (WorkspacePage* page = pages_.value(tabs_->currentIndex())) page->openFile(path);
}

}  // namespace greenline
