#pragma once

#include <QTableWidget>

#include "core/request/request.h"
#include "core/table/prepare/summary.h"

namespace greenline {

// Lists the categories of the group column with their counts. Each is ticked as focus, as comparison, or not at all.
class GroupList : public QTableWidget {
  Q_OBJECT

 public:
  enum Column { kName, kRows, kFocus, kCompare, kColumnCount };

  explicit GroupList(QWidget* parent = nullptr);

  // `column` is null when there is no group column.
  void showGroups(const ColumnSummary* column, const PoolSpec& spec);

 signals:
  // As in PoolSpec, `compare` is empty when nobody is left out.
  void groupsChosen(const std::vector<std::string>& focus, const std::vector<std::string>& compare);

 private:
  void takeTick(QTableWidgetItem* ticked);
};

}  // namespace greenline
