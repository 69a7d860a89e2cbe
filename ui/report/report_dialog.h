#pragma once

#include <QDialog>
#include <QDialogButtonBox>
#include <QProgressBar>
#include <QTimer>

#include "core/report/report.h"
#include "ui/common/job.h"
#include "ui/common/notice.h"
#include "ui/report/report_form.h"
#include "ui/report/report_preview.h"
#include "ui/workspace/workspace_page.h"

namespace greenline {

// Shows the report beside its choices, and then writes it in the background. Closing it cancels the writing, but the
// project keeps what was typed.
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
  void layOut(QWidget* buttons);
  void saveChoices();
  QList<WorkspacePage*> chosenPages() const;
  // Takes the answers on screen. Throws Error if a chosen page has none.
  ReportPreview::Composer composer() const;
  void refreshPreview();
  void askWhereToWrite();
  void followState();
  void composeWhenAnswered();
  void print(Report report, const QString& path);
  void showFailure(const QString& why);
  void showDone(const QString& path, const std::vector<std::string>& notices);

  Document& document_;
  QList<WorkspacePage*> pages_;
  QString projectName_;
  QString waitingPath_;  // The report goes here as soon as no chosen page is busy.
  ReportForm* form_;
  ReportPreview* preview_;
  Notice* problem_;
  QProgressBar* progress_;
  QPushButton* write_ = nullptr;
  QTimer typingPause_;
  Job job_;
};

}  // namespace greenline
