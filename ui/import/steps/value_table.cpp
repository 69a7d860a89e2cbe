#include "ui/import/steps/value_table.h"

#include <QHeaderView>
#include <QStyledItemDelegate>
#include <algorithm>

#include "core/base/text.h"
#include "ui/common/list_table.h"
#include "ui/common/text.h"

namespace greenline {
namespace {

enum ValueTableColumn { kValueInFile, kValueRows, kValueChange, kValueTableColumns };
constexpr int kPlaceholderRole = Qt::UserRole;

// An empty cell says what will happen to the value, but is still empty to type in.
class PlaceholderDelegate : public QStyledItemDelegate {
 public:
  using QStyledItemDelegate::QStyledItemDelegate;

 protected:
  void initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const override {
    QStyledItemDelegate::initStyleOption(option, index);
    if (!option->text.isEmpty()) return;
    option->text = index.data(kPlaceholderRole).toString();
    option->features |= QStyleOptionViewItem::HasDisplay;
  }
};

}  // namespace

ValueTable::ValueTable(const QString& changeHeading, QWidget* parent) : QTableWidget(0, kValueTableColumns, parent) {
  setObjectName("values");
  setAccessibleName(tr("Values"));
  setHorizontalHeaderLabels({tr("Value"), tr("Rows"), changeHeading});
  setItemDelegate(new PlaceholderDelegate(this));
  setSelectionBehavior(SelectRows);
  setEditTriggers(EditKeyPressed | AnyKeyPressed);
  layOutAsList(*this);
  horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
  horizontalHeader()->setHighlightSections(false);
  horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
  horizontalHeader()->setSectionResizeMode(kValueRows, QHeaderView::ResizeToContents);
  connect(this, &QTableWidget::itemClicked, this, [this](QTableWidgetItem* cell) {
    if (cell->column() == kValueChange && selectedValues().size() == 1) editItem(cell);
  });
  connect(this, &QTableWidget::itemChanged, this, &ValueTable::takeTyping);
}

void ValueTable::setList(ValueList list) {
  list_ = std::move(list);
  setRowCount(static_cast<int>(list_.values.size()));
  for (int row = 0; row < rowCount(); ++row) showValue(row);
}

void ValueTable::showValue(int row) {
  const QSignalBlocker quiet(this);
  const ListedValue& value = list_.values[row];
  for (int column = 0; column < kValueTableColumns; ++column) {
    if (item(row, column) != nullptr) continue;
    setItem(row, column, new QTableWidgetItem);
    if (column != kValueChange) item(row, column)->setFlags(Qt::ItemIsEnabled | Qt::ItemIsSelectable);
  }
  item(row, kValueInFile)->setText(toQt(value.value));
  item(row, kValueInFile)->setData(kPlaceholderRole, tr("(blank)"));
  item(row, kValueInFile)->setToolTip(plainToolTip(toQt(value.value)));
  item(row, kValueRows)->setText(value.rows > 0 ? countText(value.rows) : QString());
  item(row, kValueRows)->setTextAlignment(Qt::AlignRight | Qt::AlignVCenter);
  QTableWidgetItem* change = item(row, kValueChange);
  change->setText(toQt(value.change.value_or("")));
  change->setData(kPlaceholderRole, value.change ? tr("(missing)") : tr("as it is"));
  change->setForeground(palette().brush(value.change ? QPalette::Text : QPalette::PlaceholderText));
  QFont emphasis = font();
  emphasis.setItalic(value.proposed);
  change->setFont(emphasis);
}

void ValueTable::takeTyping(const QTableWidgetItem* cell) {
  ListedValue& value = list_.values[cell->row()];
  const std::string typed = toStd(cell->text().trimmed());
  value.change = typed.empty() ? std::nullopt : std::optional(typed);
  value.proposed = false;
  showValue(cell->row());
}

std::vector<ListedValue> ValueTable::selectedValues() const {
  std::vector<ListedValue> values;
  for (const QModelIndex& index : selectionModel()->selectedRows()) values.push_back(list_.values[index.row()]);
  std::ranges::stable_sort(values, std::greater(), &ListedValue::rows);
  return values;
}

void ValueTable::changeSelected(const std::optional<std::string>& change) {
  for (const QModelIndex& index : selectionModel()->selectedRows()) {
    ListedValue& value = list_.values[index.row()];
    value.change = change == value.value ? std::nullopt : change;
    value.proposed = false;
    showValue(index.row());
  }
}

void ValueTable::offer(const std::string& value) {
  const auto isIt = [&](const ListedValue& listed) { return sameName(listed.value, value); };
  const auto row = static_cast<int>(std::ranges::find_if(list_.values, isIt) - list_.values.begin());
  if (row == rowCount()) {
    list_.values.push_back({value});
    insertRow(row);
    showValue(row);
  }
  setCurrentCell(row, kValueChange);
  setFocus();
}

}  // namespace greenline
