#include "ui/import/group_list.h"

#include <QHeaderView>
#include <QSignalBlocker>
#include <algorithm>

#include "ui/common/list_table.h"
#include "ui/common/text.h"
#include "ui/import/table_dialog.h"

namespace greenline {

GroupList::GroupList(QWidget* parent) : QTableWidget(0, kColumnCount, parent) {
  setAccessibleName(tr("Groups"));
  setHorizontalHeaderLabels({tr("Group"), tr("Rows"), tr("Focus"), tr("Compare")});
  setEditTriggers(NoEditTriggers);
  setSelectionMode(NoSelection);
  layOutAsList(*this);
  horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
  horizontalHeader()->setSectionResizeMode(kName, QHeaderView::Stretch);
  connect(this, &QTableWidget::itemChanged, this, &GroupList::takeTick);
}

void GroupList::showGroups(const ColumnSummary* column, const PoolSpec& spec) {
  const QSignalBlocker blocker(this);
  setRowCount(column == nullptr ? 0 : static_cast<int>(column->categories.size()));
  setColumnHidden(kFocus, !spec.probability.empty());
  for (int row = 0; row < rowCount(); ++row) {
    const CategoryCount& group = column->categories[row];
    const QString name = toQt(group.name);
    for (int place = 0; place < kColumnCount; ++place) setItem(row, place, new QTableWidgetItem);
    item(row, kName)->setText(name);
    item(row, kName)->setToolTip(plainToolTip(name));
    item(row, kRows)->setText(countText(group.rows));
    item(row, kRows)->setTextAlignment(Qt::AlignRight | Qt::AlignVCenter);
    const bool inFocus = std::ranges::count(spec.focus, group.name) > 0;
    const bool compared = !inFocus && (spec.compare.empty() || std::ranges::count(spec.compare, group.name) > 0);
    item(row, kFocus)->setCheckState(inFocus ? Qt::Checked : Qt::Unchecked);
    item(row, kFocus)->setData(Qt::AccessibleTextRole, tr("%1 is in the focus group").arg(name));
    item(row, kCompare)->setCheckState(compared ? Qt::Checked : Qt::Unchecked);
    item(row, kCompare)->setData(Qt::AccessibleTextRole, tr("%1 is compared").arg(name));
  }
  for (const int place : {kRows, kFocus, kCompare}) resizeColumnToContents(place);
}

void GroupList::takeTick(QTableWidgetItem* ticked) {
  const auto namesTicked = [this](int column) {
    std::vector<std::string> names;
    for (int row = 0; row < rowCount(); ++row) {
      if (item(row, column)->checkState() == Qt::Checked) names.push_back(toStd(item(row, kName)->text()));
    }
    return names;
  };
  {
    const QSignalBlocker blocker(this);
    // A group that leaves the focus goes back to being compared.
    const bool on = ticked->checkState() == Qt::Checked;
    if (ticked->column() == kFocus) item(ticked->row(), kCompare)->setCheckState(on ? Qt::Unchecked : Qt::Checked);
    if (ticked->column() == kCompare && on) item(ticked->row(), kFocus)->setCheckState(Qt::Unchecked);
    // To name no comparison group is to compare everyone else, and the ticks must say so.
    const bool noneCompared = namesTicked(kCompare).empty();
    for (int row = 0; row < rowCount() && noneCompared; ++row) {
      if (item(row, kFocus)->checkState() != Qt::Checked) item(row, kCompare)->setCheckState(Qt::Checked);
    }
  }
  const std::vector<std::string> focus = namesTicked(kFocus);
  std::vector<std::string> compare = namesTicked(kCompare);
  if (static_cast<int>(focus.size() + compare.size()) == rowCount()) compare.clear();
  emit groupsChosen(focus, compare);
}

}  // namespace greenline
