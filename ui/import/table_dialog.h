#pragma once

#include <QBoxLayout>
#include <QDialog>
#include <QDialogButtonBox>
#include <QPlainTextEdit>
#include <QProgressBar>
#include <exception>
#include <memory>

#include "core/import/preview.h"
#include "core/table/prepare/steps.h"
#include "ui/common/job.h"
#include "ui/common/notice.h"
#include "ui/common/open_files.h"
#include "ui/common/text_table.h"
#include "ui/import/reading_options.h"

namespace greenline {

// Reads a file in the background, shows its first rows and lets the user say how to read it. As it stands it serves
// tables whose columns need no roles; the other dialogs build on it.
class TableDialog : public QDialog {
  Q_OBJECT

 public:
  explicit TableDialog(const DataSource& source, QWidget* parent = nullptr);

  const DataSource& source() const { return source_; }
  // Returns null while the source is being read, and if it cannot be.
  std::shared_ptr<const Preview> preview() const { return upToDate_ ? preview_ : nullptr; }

  void done(int result) override;

 protected:
  void load(const DataSource& source);
  // This is called whenever preview() changes.
  virtual void previewChanged();
  // Asks how to read a column's values, and reads them so.
  virtual void recode(const std::string& column);

  // A subclass puts its widgets here, between the first rows and the notes.
  QVBoxLayout* body() const { return body_; }
  QPushButton* mainButton() const { return buttons_->button(QDialogButtonBox::Ok); }
  QDialogButtonBox* buttons() const { return buttons_; }
  // A subclass runs further work on the preview in this job. Loading cancels it, and its progress is shown.
  Job& job() { return job_; }

  void showStatus(Notice::Kind kind, const QString& text) { status_->setMessage(kind, text); }
  // Shows the error, with a button for the remedy if there is one.
  void showFailure(const std::exception_ptr& failure);
  // Shows these notes after those about the file itself.
  void showNotes(const std::vector<std::string>& notes);

 private:
  void showPreview(Preview preview);

  DataSource source_;
  OpenFiles open_{OpenFiles::Kind::Data, [this] { return pathsOf(source_); }};
  std::shared_ptr<const Preview> preview_;
  bool upToDate_ = false;
  Job job_;
  ReadingOptions* options_;
  TextTableView* rows_;
  QVBoxLayout* body_ = new QVBoxLayout;
  QPlainTextEdit* notes_ = new QPlainTextEdit;
  Notice* status_ = new Notice;
  QProgressBar* progress_ = new QProgressBar;
  QDialogButtonBox* buttons_ = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
};

}  // namespace greenline
