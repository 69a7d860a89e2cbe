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
#include "ui/document/document.h"

namespace greenline {

// Asks what the report should hold and where it goes, then writes it in the background. Closing it cancels.
class ReportDialog : public QDialog {
  Q_OBJECT

 public:
  // `inView` is offered besides the workspaces that have been worked in.
  ReportDialog(Document& document, QString projectName, Workspace inView, QWidget* parent = nullptr);

  // Accepts the dialog once the files are written.
  void writeTo(const QString& path);

 signals:
  void written(const QString& path);

 private:
  QWidget* makeChoices(Workspace inView);
  std::vector<Workspace> chosenParts() const;
  void followState();
  void print(Report report, const QString& path);

  Document& document_;
  QString projectName_;
  std::map<Workspace, QCheckBox*> parts_;
  QSpinBox* smallest_;
  QCheckBox* withTables_;
  QWidget* choices_;
  Notice* problem_;
  QProgressBar* progress_;
  QPushButton* write_ = nullptr;
  Job job_;
};

}  // namespace greenline
