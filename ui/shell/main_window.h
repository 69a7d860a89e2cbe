#pragma once

#include <QMainWindow>
#include <QProgressBar>
#include <QTabWidget>
#include <functional>

#include "ui/common/elided_label.h"
#include "ui/document/project_session.h"
#include "ui/shell/recent_menu.h"
#include "ui/workspace/workspace_page.h"

namespace greenline {

class MainWindow : public QMainWindow {
  Q_OBJECT

 public:
  MainWindow();
  ~MainWindow() override;

  Document& document() { return document_; }
  ProjectSession& session() { return session_; }
  // Brings a workspace to the front.
  WorkspacePage* showPage(Workspace workspace);
  // Opens a project, or hands a table to the page in front.
  void openFile(const QString& path);

 protected:
  void closeEvent(QCloseEvent* event) override;
  void dragEnterEvent(QDragEnterEvent* event) override;
  void dropEvent(QDropEvent* event) override;

 private:
  using Continuation = std::function<void()>;

  void addPages();
  void addFileMenu();
  void addEditMenu();
  void addViewMenu();
  void addHelpMenu();

  WorkspacePage* frontPage() const;
  void followFrontPage();
  void showTitle();
  void showBusy();
  void showStatus(const QString& text);

  void chooseFile();
  void exportChart();
  void writeReport();
  // Each calls `next` only if it succeeds, which may be later.
  void save(const Continuation& next = {});
  void saveAs(const Continuation& next = {}, const QString& name = {});
  void askAboutUnsavedChanges(const Continuation& next);
  void askAboutChangedFile(const Continuation& next);

  Document document_;
  ProjectSession session_;
  QTabWidget* tabs_;
  QList<WorkspacePage*> pages_;
  RecentMenu* recent_;
  QMenu* pageMenu_ = nullptr;
  QProgressBar* busy_;
  ElidedLabel* footnote_ = new ElidedLabel(ElidedLabel::Look::Quiet);
  bool mayClose_ = false;
};

}  // namespace greenline
