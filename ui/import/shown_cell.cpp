#include "ui/import/shown_cell.h"

#include "ui/common/text.h"

namespace greenline {

QString shownCell(const Table& table, int row, int column) {
  const QString cell = toQt(table.cell(row, column).substr(0, 300));
  const std::string_view label = table.label(row, column);
  return label.empty() ? cell : QStringLiteral("%1 (%2)").arg(toQt(label), cell);
}

}  // namespace greenline
