#pragma once

#include <QString>
#include <QWidget>

#include "ui/common/open_files.h"

namespace greenline {

// Both file dialogs start in the folder used last, and return an empty path if the user cancels.
QString askFileToOpen(QWidget* parent, const QString& title, const QString& filters);
// A name typed with no extension gets that of the chosen filter. A file that the guard protects is refused with a
// message, and the user is asked again.
QString askFileToSave(QWidget* parent, const QString& title, const QString& filters, const QString& suggestedName,
                      const OutputGuard& guard = OpenFiles::guardForExport());

// Returns the filters for every kind of table that can be read.
QString tableFileFilters();

// Shows a message box that never reads its text as markup.
void showError(QWidget* parent, const QString& headline, const QString& message);

}  // namespace greenline
