#pragma once

#include <QDialog>
#include <QLineEdit>

#include "core/import/preview.h"
#include "ui/common/notice.h"
#include "ui/common/rule_field.h"

namespace greenline {

// Asks for a computed column: its name and its formula.
class FormulaDialog : public QDialog {
  Q_OBJECT

 public:
  // The preview must outlive the dialog.
  explicit FormulaDialog(const Preview& preview, QWidget* parent = nullptr);

  DefinedColumn definition() const;
  // Says whether the column will hold yes and no.
  bool isTest() const { return isTest_; }
  void accept() override;

 private:
  void showProblem(const QString& text);

  const Preview& preview_;
  QLineEdit* name_ = new QLineEdit;
  RuleField* formula_;
  Notice* problem_ = new Notice;
  bool isTest_ = false;
};

}  // namespace greenline
