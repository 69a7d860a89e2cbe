#include "ui/thresholds/question/tick_table.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QStyledItemDelegate>
#include <algorithm>

#include "ui/common/text.h"

namespace greenline {
namespace {

constexpr int kMostRowsShown = 12;

// A click anywhere in a cell ticks it, not only one on the box.
class WholeCellDelegate : public QStyledItemDelegate {
 public:
  using QStyledItemDelegate::QStyledItemDelegate;

  bool editorEvent(QEvent* event, QAbstractItemModel* model, const QStyleOptionViewItem& /*option*/,
                   const QModelIndex& index) override {
    const bool click =
        event->type() == QEvent::MouseButtonRelease && static_cast<QMouseEvent*>(event)->button() == Qt::LeftButton;
    const bool space = event->type() == QEvent::KeyPress && static_cast<QKeyEvent*>(event)->key() == Qt::Key_Space;
    if ((!click && !space) || !index.flags().testFlag(Qt::ItemIsEnabled)) return false;
    const bool on = index.data(Qt::CheckStateRole).toInt() == Qt::Checked;
    return model->setData(index, on ? Qt::Unchecked : Qt::Checked, Qt::CheckStateRole);
  }
};

}  // namespace

TickTable::TickTable(const QStringList& headings, const QStringList& explanations, QWidget* parent)
    : QTableWidget(0, 2, parent) {
  setAccessibleName(headings.first());
  setHorizontalHeaderLabels(headings);
  for (int column = 0; column < 2; ++column)
    horizontalHeaderItem(column)->setToolTip(plainToolTip(explanations[column]));
  horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
  horizontalHeader()->setHighlightSections(false);
  horizontalHeader()->setSectionResizeMode(0, QHeaderView::Stretch);
  horizontalHeader()->setSectionResizeMode(1, QHeaderView::ResizeToContents);
  verticalHeader()->hide();
  verticalHeader()->setMinimumSectionSize(1);
  verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 5);
  setItemDelegate(new WholeCellDelegate(this));
  setShowGrid(false);
  setWordWrap(false);
  setTextElideMode(Qt::ElideMiddle);
  setTabKeyNavigation(false);
  setSelectionMode(NoSelection);
  setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
  setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
  connect(this, &QTableWidget::itemChanged, this, [this](QTableWidgetItem* cell) {
    emit ticked(cell->row(), cell->column(), cell->checkState() == Qt::Checked);
  });
}

void TickTable::setEntries(const QList<Entry>& entries) {
  const QSignalBlocker quiet(this);
  setRowCount(static_cast<int>(entries.size()));
  for (int row = 0; row < rowCount(); ++row) {
    const Entry& entry = entries[row];
    for (int column = 0; column < 2; ++column) {
      if (!item(row, column)) setItem(row, column, new QTableWidgetItem);
      QTableWidgetItem* cell = item(row, column);
      cell->setFlags(column == 0 || entry.secondEnabled ? Qt::ItemIsUserCheckable | Qt::ItemIsEnabled
                                                        : Qt::NoItemFlags);
      cell->setCheckState((column == 0 ? entry.first : entry.second) ? Qt::Checked : Qt::Unchecked);
      if (column == 0) cell->setText(entry.text);
      cell->setData(Qt::AccessibleTextRole, tr("%1: %2").arg(horizontalHeaderItem(column)->text(), entry.text));
      cell->setToolTip(plainToolTip(entry.text));
    }
  }
  updateGeometry();
}

QSize TickTable::sizeHint() const {
  const int rows = std::clamp(rowCount(), 1, kMostRowsShown);
  return {140,
          horizontalHeader()->sizeHint().height() + rows * verticalHeader()->defaultSectionSize() + 2 * frameWidth()};
}

}  // namespace greenline
