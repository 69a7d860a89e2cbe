#pragma once

#include <QComboBox>
#include <QLineEdit>
#include <QSpinBox>
#include <QWidget>

#include "core/import/preview.h"

namespace greenline {

// Shows what was detected about a file's format, and lets the user override it.
class ReadingOptions : public QWidget {
  Q_OBJECT

 public:
  // Until the file is read, its name is all there is to say whether it has sheets.
  explicit ReadingOptions(const QString& path, QWidget* parent = nullptr);

  void setOptions(const ReadOptions& options);
  // Names what was detected, and hides the controls that this kind of file has no use for.
  void showDetected(const Preview& preview);
  // Lists the tables to choose from, when none could be read without a choice.
  void offerSheets(const std::vector<std::string>& names);

 signals:
  void edited(const greenline::ReadOptions& options);

 private:
  void addField(QWidget* control, const QString& name, const QString& explanation, int stretch = 0);
  void takeEdits();

  ReadOptions options_;
  QComboBox* sheet_ = new QComboBox;
  QComboBox* separator_ = new QComboBox;
  QComboBox* encoding_ = new QComboBox;
  QComboBox* decimalMark_ = new QComboBox;
  QSpinBox* headerLine_ = new QSpinBox;
  QLineEdit* missingCodes_ = new QLineEdit;
};

}  // namespace greenline
