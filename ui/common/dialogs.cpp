#include "ui/common/dialogs.h"

#include <QFileDialog>
#include <QFileInfo>
#include <QGuiApplication>
#include <QMessageBox>
#include <QPushButton>
#include <QSettings>

#include "ui/common/text.h"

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

// Returns "png" for "Images (*.png *.jpg)".
QString firstSuffix(const QString& filter) {
  return filter.section("*.", 1, 1).section(')', 0, 0).trimmed();
}

// This type only lends tr() to the free functions below.
struct DialogText {
  Q_DECLARE_TR_FUNCTIONS(Dialogs)
};

QString askNameToSave(QWidget* parent, const QString& title, const QString& filters, const QString& suggestedName) {
  QFileDialog dialog(parent, title, lastFolder(), filters);
  dialog.setAcceptMode(QFileDialog::AcceptSave);
  // The dialog would offer to replace any file, the open data included.
  dialog.setOption(QFileDialog::DontConfirmOverwrite);
  dialog.setDefaultSuffix(firstSuffix(filters));
  dialog.selectFile(suggestedName);
  QObject::connect(&dialog, &QFileDialog::filterSelected, &dialog,
                   [&dialog](const QString& filter) { dialog.setDefaultSuffix(firstSuffix(filter)); });
  QString path = chosenFile(dialog);
  if (path.isEmpty() || filters.contains("(*)") ||
      filters.contains("*." + QFileInfo(path).suffix(), Qt::CaseInsensitive)) {
    return path;
  }
  // The dialog takes the "2" of "Plan v1.2" for an extension.
  return path + '.' + dialog.defaultSuffix();
}

bool mayReplace(QWidget* parent, const QString& name) {
  QMessageBox box(QMessageBox::Question, QGuiApplication::applicationDisplayName(), {},
                  QMessageBox::Yes | QMessageBox::Cancel, parent);
  box.setTextFormat(Qt::PlainText);
  box.setText(DialogText::tr("%1 exists already. Replace it?").arg(name));
  box.button(QMessageBox::Yes)->setText(DialogText::tr("&Replace"));
  box.setDefaultButton(QMessageBox::Cancel);
  return box.exec() == QMessageBox::Yes;
}

}  // namespace

QString askFileToOpen(QWidget* parent, const QString& title, const QString& filters) {
  QFileDialog dialog(parent, title, lastFolder(), filters);
  dialog.setFileMode(QFileDialog::ExistingFile);
  return chosenFile(dialog);
}

QString askFileToSave(QWidget* parent, const QString& title, const QString& filters, const QString& suggestedName,
                      const OutputGuard& guard) {
  while (true) {
    QString path = askNameToSave(parent, title, filters, suggestedName);
    const QFileInfo file(path);
    if (!path.isEmpty() && guard.protects(toStd(path))) {
      showError(parent, DialogText::tr("%1 is open in Greenline, so it cannot be replaced.").arg(file.fileName()),
                DialogText::tr("Nothing was written. Choose another name."));
    } else if (!file.isFile() || mayReplace(parent, file.fileName())) {
      return path;
    }
  }
}

QString tableFileFilters() {
  return QCoreApplication::translate("Dialogs",
                                     "Tables (*.csv *.tsv *.txt *.tab *.dat *.xlsx *.xlsm *.xls *.sav *.zsav *.por "
                                     "*.dta *.sas7bdat *.xpt *.gz *.zip);;All files (*)");
}

void showError(QWidget* parent, const QString& headline, const QString& message) {
  QMessageBox box(QMessageBox::Warning, QGuiApplication::applicationDisplayName(), {}, QMessageBox::Ok, parent);
  box.setTextFormat(Qt::PlainText);
  box.setText(headline + "\n\n" + message);
  box.exec();
}

}  // namespace greenline
