#pragma once

#include <QMainWindow>
#include <QTabWidget>

#include "ui/shell/workspace_page.h"

namespace greenline {

class MainWindow : public QMainWindow {
  Q_OBJECT

 public:
  MainWindow();
  ~MainWindow() override;

  Document& document() { return document_; }
  // Brings a workspace to the front.
  WorkspacePage* showPage(Workspace workspace);
  // A project, or a table for the page in front.
  void openFile(const QString& path);

 private:
  Document document_;
  QTabWidget* tabs_;
  QList<WorkspacePage*> pages_;
};

}  // namespace greenline
