#pragma once

#include <QDialog>
#include <QLineEdit>
#include <memory>

#include "core/request/work.h"
#include "ui/common/job.h"
#include "ui/common/notice.h"
#include "ui/import/steps/value_table.h"

namespace greenline {

// Asks what to call a column and its values in the window and the report.
class DisplayNamesDialog : public QDialog {
  Q_OBJECT

 public:
  DisplayNamesDialog(ThresholdWork work, std::shared_ptr<const Preview> preview, std::string column,
                     QWidget* parent = nullptr);

  // Once the dialog is accepted, this has the new names.
  const ThresholdWork& work() const { return work_; }
  void accept() override;

 private:
  ThresholdWork work_;
  std::shared_ptr<const Preview> preview_;
  std::string column_;
  QLineEdit* name_;
  ValueTable* values_;
  Notice* problem_ = new Notice;
  Job job_;
};

}  // namespace greenline
