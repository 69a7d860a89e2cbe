#include "ui/common/dialogs.h"

#include <QFileDialog>
#include <QFileInfo>
#include <QGuiApplication>
#include <QMessageBox>
#include <QSettings>

namespace greenline {
namespace {

constexpr auto kLastFolderKey = "lastFolder";

QString lastFolder() {
  return QSettings().value(kLastFolderKey).toString();
}

QString chosenFile(QFileDialog& dialog) {
  if (dialog.exec() != QDialog::Accepted) return {};
  QString path = dialog.selectedFiles().value(0);
  QSettings().setValue(kLastFolderKey, QFileInfo(path).absolutePath());
  return path;
}

// "png" from "Images (*.png *.jpg)".
QString firstSuffix(const QString& filter) {
  return filter.section("*.", 1, 1).section(')', 0, 0).trimmed();
}

}  // namespace

QString askFileToOpen(QWidget* parent, const QString& title, const QString& filters) {
  QFileDialog dialog(parent, title, lastFolder(), filters);
  dialog.setFileMode(QFileDialog::ExistingFile);
  return chosenFile(dialog);
}

QString askFileToSave(QWidget* parent, const QString& title, const QString& filters, const QString& suggestedName) {
  QFileDialog dialog(parent, title, lastFolder(), filters);
  dialog.setAcceptMode(QFileDialog::AcceptSave);
  dialog.setDefaultSuffix(firstSuffix(filters));
  dialog.selectFile(suggestedName);
  QObject::connect(&dialog, &QFileDialog::filterSelected, &dialog,
                   [&dialog](const QString& filter) { dialog.setDefaultSuffix(firstSuffix(filter)); });
  QString path = chosenFile(dialog);
  if (path.isEmpty() || filters.contains("(*)") ||
      filters.contains("*." + QFileInfo(path).suffix(), Qt::CaseInsensitive)) {
    return path;
  }
  // The dialog took the "2" of "Plan v1.2" for an extension, and so has not asked about this name.
  path += '.' + dialog.defaultSuffix();
  return QFileInfo::exists(path) ? askFileToSave(parent, title, filters, path) : path;
}

QString tableFileFilters() {
  return QCoreApplication::translate(
      "Dialogs", "Tables (*.csv *.tsv *.txt *.tab *.dat *.xlsx *.sav *.zsav *.dta *.sas7bdat *.xpt);;All files (*)");
}

void showError(QWidget* parent, const QString& headline, const QString& message) {
  QMessageBox box(QMessageBox::Warning, QGuiApplication::applicationDisplayName(), {}, QMessageBox::Ok, parent);
  box.setTextFormat(Qt::PlainText);
  box.setText(headline + "\n\n" + message);
  box.exec();
}

}  // namespace greenline
