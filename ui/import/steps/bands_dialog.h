#pragma once

#include <QComboBox>
#include <QDialog>
#include <QFormLayout>
#include <QLineEdit>
#include <memory>

#include "core/import/preview.h"
#include "ui/common/number_box.h"

class QLabel;
class QPushButton;

namespace greenline {

// Asks for a column of groups that is made by cutting a number into bands.
class BandsDialog : public QDialog {
  Q_OBJECT

 public:
  // Starts with `column` if that holds numbers.
  BandsDialog(std::shared_ptr<const Preview> preview, const std::string& column, QWidget* parent = nullptr);

  DefinedColumn definition() const;

 private:
  void startOver();
  void addStart(std::optional<double> value);
  void showBands();

  std::shared_ptr<const Preview> preview_;
  QComboBox* column_ = new QComboBox;
  QLineEdit* name_ = new QLineEdit;
  QHBoxLayout* startsRow_ = new QHBoxLayout;
  QList<NumberBox*> starts_;
  QLabel* bands_;
  QPushButton* more_;
  QPushButton* confirm_ = nullptr;
};

}  // namespace greenline
