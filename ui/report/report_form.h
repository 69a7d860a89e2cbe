#pragma once

#include <QCheckBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QSpinBox>
#include <map>

#include "core/report/report.h"

namespace greenline {

// Asks what a report should say of itself, hold and withhold.
class ReportForm : public QWidget {
  Q_OBJECT

 public:
  // `inView` is offered besides the workspaces that have been worked in.
  ReportForm(const Project& project, Workspace inView, QWidget* parent = nullptr);

  // Sets those of the choices that a project saves.
  void applyTo(Project& project) const;
  std::vector<Workspace> parts() const;
  ReportCopy copy() const { return internal_->isChecked() ? ReportCopy::Internal : ReportCopy::ForSharing; }
  bool withTables() const { return withTables_->isChecked(); }

 signals:
  // This is emitted for each change that would show on the pages.
  void changed();

 private:
  void addFront(QFormLayout& form, const ReportFront& front);
  void addParts(QFormLayout& form, const Project& project, Workspace inView);
  void addWithholding(QFormLayout& form, int smallest);

  QLineEdit* title_;
  QLineEdit* author_;
  QPlainTextEdit* notes_;
  std::map<Workspace, QCheckBox*> parts_;
  QSpinBox* smallest_;
  QCheckBox* internal_;
  QCheckBox* withTables_;
};

}  // namespace greenline
