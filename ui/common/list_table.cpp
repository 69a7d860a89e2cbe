#include "ui/common/list_table.h"

#include <QHeaderView>

namespace greenline {

void layOutAsList(QTableView& table) {
  table.setTabKeyNavigation(false);
  table.setWordWrap(false);
  table.verticalHeader()->hide();
  table.verticalHeader()->setDefaultSectionSize(table.fontMetrics().height() + 8);
}

}  // namespace greenline
