#include "ui/import/import.h"

#include "ui/import/import_dialog.h"

namespace greenline {

std::optional<ImportedWork> importThresholdWork(QWidget* parent, const ThresholdWork& current, const QString& path) {
  ImportDialog dialog(current, path, parent);
  if (dialog.exec() != QDialog::Accepted) return std::nullopt;
  return ImportedWork{dialog.work(), dialog.preview()};
}

std::optional<DataSource> importTable(QWidget* parent, const DataSource& source) {
  TableDialog dialog(source, parent);
  if (dialog.exec() != QDialog::Accepted) return std::nullopt;
  return dialog.source();
}

}  // namespace greenline
