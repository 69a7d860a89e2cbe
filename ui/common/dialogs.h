#pragma once

#include <QString>
#include <QWidget>

#include "ui/common/open_files.h"

namespace greenline {

// File dialogs that start in the folder used last. Both return an empty path if the user cancels.
QString askFileToOpen(QWidget* parent, const QString& title, const QString& filters);
// A name typed with no extension gets that of the chosen filter. A file that the guard protects is refused with a
// message, and the user is asked again.
QString askFileToSave(QWidget* parent, const QString& title, const QString& filters, const QString& suggestedName,
                      const OutputGuard& guard = OpenFiles::guardForExport());

// The filters for every kind of table that can be read.
QString tableFileFilters();

// A message box of plain text.
void showError(QWidget* parent, const QString& headline, const QString& message);

}  // namespace greenline
