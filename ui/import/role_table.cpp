#include "ui/import/role_table.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QMenu>
#include <QStyledItemDelegate>

#include "ui/common/list_table.h"
#include "ui/common/text.h"
#include "ui/import/table_dialog.h"

namespace greenline {
namespace {

struct RoleDescription {
  Role role;
  QString name;
  QString explanation;
};

// The entries are in the order of Role, which indexes them.
QList<RoleDescription> roleDescriptions() {
  return {
      {Role::Unused, RoleTable::tr("Not used"), {}},
      {Role::HigherScore, RoleTable::tr("Score, higher is better"), RoleTable::tr("a rule may set a minimum")},
      {Role::LowerScore, RoleTable::tr("Score, lower is better"), RoleTable::tr("a rule may set a maximum")},
      {Role::Group, RoleTable::tr("Group"), RoleTable::tr("such as race or sex; never part of a rule")},
      {Role::CountWeight, RoleTable::tr("Count"), RoleTable::tr("how many people in the data share this row")},
      {Role::SurveyWeight, RoleTable::tr("Survey weight"),
       RoleTable::tr("how many people this sampled person stands for")},
      {Role::Weight, RoleTable::tr("Weight"), RoleTable::tr("a count if all are whole numbers, else a survey weight")},
      {Role::Probability, RoleTable::tr("Probability"),
       RoleTable::tr("the chance, 0 to 1, of being in the focus group")},
      {Role::Outcome, RoleTable::tr("Outcome"), RoleTable::tr("how people did later, as a number or yes/no")},
      {Role::Cohort, RoleTable::tr("Cohort"), RoleTable::tr("a year, campus or school to check a rule across")},
      {Role::CurrentSelection, RoleTable::tr("Selected now"),
       RoleTable::tr("yes/no; takes the place of a current rule")},
  };
}

// Draws the arrow of a drop-down list. Real ones would be too slow for thousands of columns.
class DropDownArrowDelegate : public QStyledItemDelegate {
 public:
  using QStyledItemDelegate::QStyledItemDelegate;

  void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
    QStyledItemDelegate::paint(painter, option, index);
    QStyleOption arrow = option;
    const int size = option.fontMetrics.height() * 2 / 3;
    arrow.rect = QRect(option.rect.right() - size - 4, option.rect.center().y() - size / 2 + 1, size, size);
    option.widget->style()->drawPrimitive(QStyle::PE_IndicatorArrowDown, &arrow, painter, option.widget);
  }
};

}  // namespace

RoleTable::RoleTable(QWidget* parent) : QTableWidget(0, kColumnCount, parent) {
  setAccessibleName(tr("Columns and their roles"));
  setAccessibleDescription(tr("Press Space to choose the role of a column."));
  setHorizontalHeaderLabels({tr("Column"), tr("Role"), tr("Missing"), tr("Values")});
  setItemDelegateForColumn(kRole, new DropDownArrowDelegate(this));
  setEditTriggers(NoEditTriggers);
  setSelectionBehavior(SelectRows);
  setSelectionMode(SingleSelection);
  layOutAsList(*this);
  horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
  horizontalHeader()->setHighlightSections(false);
  horizontalHeader()->setStretchLastSection(true);
  setColumnWidth(kRole,
                 fontMetrics().horizontalAdvance(roleDescriptions()[1].name) * 6 / 5 + 2 * fontMetrics().height());
  connect(this, &QTableWidget::cellClicked, this, [this](int row, int column) {
    if (column == kRole) offerRoles(row);
  });
}

void RoleTable::showColumns(const Preview& preview) {
  setRowCount(static_cast<int>(preview.columns.size()));
  for (int row = 0; row < rowCount(); ++row) {
    const ColumnSummary& column = preview.columns[row];
    const QString values = toQt(column.examples);
    const QStringList cells = {toQt(column.name),
                               {},
                               countText(column.missing),
                               column.type == ColumnType::Mixed ? tr("%1, and some words").arg(values) : values};
    for (int place = 0; place < kColumnCount; ++place) setItem(row, place, new QTableWidgetItem(cells[place]));
    for (const int place : {kName, kValues}) item(row, place)->setToolTip(plainToolTip(cells[place]));
    item(row, kMissing)->setTextAlignment(Qt::AlignRight | Qt::AlignVCenter);
  }
  resizeColumnToContents(kMissing);
  setColumnWidth(kName, std::clamp(sizeHintForColumn(kName) + 16, 110, 240));
}

void RoleTable::showRoles(const Request& request) {
  const QList<RoleDescription> descriptions = roleDescriptions();
  for (int row = 0; row < rowCount(); ++row) {
    const Role role = roleOf(request, toStd(item(row, kName)->text()));
    QTableWidgetItem* cell = item(row, kRole);
    cell->setText(descriptions[static_cast<int>(role)].name);
    QFont emphasis = font();
    emphasis.setBold(role != Role::Unused);
    cell->setFont(emphasis);
  }
}

std::string RoleTable::currentName() const {
  const QTableWidgetItem* name = item(currentRow(), kName);
  return name == nullptr ? "" : toStd(name->text());
}

void RoleTable::keyPressEvent(QKeyEvent* event) {
  const bool opens = event->key() == Qt::Key_Space || event->key() == Qt::Key_F2 || event->key() == Qt::Key_F4;
  if (opens && currentRow() >= 0) return offerRoles(currentRow());
  QTableWidget::keyPressEvent(event);
}

void RoleTable::offerRoles(int row) {
  auto* menu = new QMenu(this);
  menu->setAttribute(Qt::WA_DeleteOnClose);
  const std::string column = toStd(item(row, kName)->text());
  for (const RoleDescription& description : roleDescriptions()) {
    const bool chosen = description.name == item(row, kRole)->text();
    // The user says which kind a weight is. Only one that came from elsewhere may leave that open.
    if (description.role == Role::Weight && !chosen) continue;
    QAction* action = menu->addAction(description.explanation.isEmpty()
                                          ? description.name
                                          : tr("%1 – %2").arg(description.name, description.explanation));
    action->setCheckable(chosen);
    action->setChecked(chosen);
    connect(action, &QAction::triggered, this,
            [this, column, role = description.role] { emit roleChosen(column, role); });
  }
  menu->popup(viewport()->mapToGlobal(visualItemRect(item(row, kRole)).bottomLeft()));
}

}  // namespace greenline
