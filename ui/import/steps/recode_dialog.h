#pragma once

#include <QDialog>
#include <memory>

#include "ui/common/job.h"
#include "ui/common/notice.h"
#include "ui/import/steps/value_table.h"

namespace greenline {

// Asks how to read the values of one of the file's columns: as numbers, as other groups, or as missing.
class RecodeDialog : public QDialog {
  Q_OBJECT

 public:
  RecodeDialog(std::shared_ptr<const Preview> preview, const std::string& column, ColumnUse use,
               QWidget* parent = nullptr);

  std::vector<Recode> recodes() const { return changesIn(values_->list()); }

 private:
  QLayout* valueButtons();
  void showList(ValueList list);
  void merge();
  void askForValue();

  ValueTable* values_;
  Notice* advice_ = new Notice;
  QPushButton* another_;
  Job job_;
};

}  // namespace greenline
