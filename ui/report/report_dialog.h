#pragma once

#include <QCheckBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QProgressBar>
#include <QSpinBox>
#include <map>

#include "core/report/report.h"
#include "ui/common/job.h"
#include "ui/common/notice.h"
#include "ui/workspace/workspace_page.h"

namespace greenline {

// Asks what the report should hold and where it goes, then writes it in the background. Closing it cancels.
class ReportDialog : public QDialog {
  Q_OBJECT

 public:
  // `inView` is offered besides the workspaces that have been worked in.
  ReportDialog(Document& document, QList<WorkspacePage*> pages, QString projectName, Workspace inView,
               QWidget* parent = nullptr);

  // Describes the answers on screen, once the pages have them, and accepts the dialog when the files are written.
  void writeTo(const QString& path);

 signals:
  void written(const QString& path);

 private:
  QWidget* makeChoices(Workspace inView);
  std::vector<Workspace> chosenParts() const;
  void followState();
  void composeWhenAnswered();
  void print(Report report, const QString& path);
  void showFailure(const QString& why);
  void showDone(const QString& path, const std::vector<std::string>& notices);

  Document& document_;
  QList<WorkspacePage*> pages_;
  QString projectName_;
  QString waitingPath_;  // The report goes here as soon as no chosen page is busy.
  std::map<Workspace, QCheckBox*> parts_;
  QSpinBox* smallest_;
  QCheckBox* withTables_;
  QWidget* choices_;
  Notice* problem_;
  QProgressBar* progress_;
  QPushButton* write_ = nullptr;
  QPushButton* cancel_ = nullptr;
  Job job_;
};

}  // namespace greenline
