#include "ui/thresholds/data/data_view.h"

#include <QHeaderView>
#include <QMenu>
#include <QScrollBar>
#include <QToolButton>
#include <algorithm>
#include <set>

#include "core/import/column_wording.h"
#include "ui/common/text.h"
#include "ui/import/shown_cell.h"
#include "ui/thresholds/data/step_list.h"

namespace greenline {

DataView::DataView(ThresholdSession& session, QWidget* parent)
    : QWidget(parent),
      session_(session),
      actions_(new DataActions(session, this)),
      rows_(new TextTableView(tr("Rows"))),
      summary_(plainLabel()) {
  rows_->setObjectName("dataRows");
  rows_->setShowGrid(true);
  rows_->setSelectionBehavior(QAbstractItemView::SelectItems);
  rows_->horizontalHeader()->setMaximumSectionSize(14 * fontMetrics().height());
  summary_->setObjectName("columnSummary");
  summary_->setMinimumWidth(1);
  notes_->setObjectName("columnNotes");
  auto* layout = new QVBoxLayout(this);
  layout->addLayout(buttonRow());
  layout->addWidget(rows_, 1);
  layout->addWidget(summary_);
  layout->addWidget(notes_);
  layout->addWidget(new StepList(session));

  // A click on a heading chooses the column, without selecting millions of cells.
  disconnect(rows_->horizontalHeader(), &QHeaderView::sectionPressed, rows_, nullptr);
  disconnect(rows_->horizontalHeader(), &QHeaderView::sectionEntered, rows_, nullptr);
  connect(rows_->horizontalHeader(), &QHeaderView::sectionPressed, this, &DataView::selectColumn);
  connect(rows_->selectionModel(), &QItemSelectionModel::currentChanged, this, &DataView::showColumn);
  connect(rows_->selectionModel(), &QItemSelectionModel::selectionChanged, this, &DataView::showColumn);
  connect(actions_, &DataActions::columnChosen, this, [this](const std::string& name) { awaitedColumn_ = name; });
  connect(&session.loader(), &DataLoader::tableChanged, this, &DataView::showTable);
  showTable();
}

QLayout* DataView::buttonRow() {
  auto* row = new QHBoxLayout;
  const auto addButton = [&](const QString& text, const QString& explanation, const std::function<void()>& slot) {
    auto* action = new QAction(text, this);
    action->setToolTip(plainToolTip(explanation));
    connect(action, &QAction::triggered, this, slot);
    rows_->addAction(action);
    auto* button = new QToolButton;
    button->setDefaultAction(action);
    button->setFocusPolicy(Qt::StrongFocus);
    action->setIconText(text);
    row->addWidget(button);
    return action;
  };
  recode_ = addButton(tr("Recode…"),
                      tr("Read this column's bands or grades as numbers, merge its groups, or mark values as missing"),
                      [this] { actions_->recode(std::string(column()->name)); });
  name_ = addButton(tr("Display names…"), tr("Choose what this column and its values are called"),
                    [this] { actions_->name(column()->name); });
  leaveOut_ = addButton(tr("Leave out line"), tr("Leave out the selected line, such as a total or a test entry"),
                        [this] { leaveOutSelected(); });

  auto* add = new QPushButton(tr("Add"));
  auto* menu = new QMenu(add);
  menu->addAction(tr("A &computed column…"), actions_, &DataActions::addFormula);
  menu->addAction(tr("&Groups from a number…"), this, [this] { actions_->addBands(column() ? column()->name : ""); });
  menu->addAction(tr("The &rows of another file…"), actions_, &DataActions::addFile);
  add->setMenu(menu);
  add_ = add;
  row->addWidget(add);
  row->addStretch();
  return row;
}

void DataView::showTable() {
  const DataLoader& loader = session_.loader();
  const std::shared_ptr<const Preview> preview = loader.preview();
  if (!preview) {
    // The old rows stay while a step is taken, so that the view keeps its place.
    if (session_.work().data.empty() || !loader.error().isEmpty()) rows_->table().setRows({}, {});
    rows_->setEmptyText(session_.work().data.empty() ? tr("Open a table of applicants to see its rows here.")
                                                     : QString());
    return showColumn();
  }
  const Table& table = preview->table;
  const int chosen = rows_->currentIndex().column();
  const QPoint scrolled(rows_->horizontalScrollBar()->value(), rows_->verticalScrollBar()->value());
  QStringList captions{QString()};
  QStringList explanations{tr("The line of the file")};
  for (const ColumnSummary& summary : preview->columns) {
    captions << (notesOn(summary).empty() ? "" : QStringLiteral("⚠ ")) + toQt(captionOf(summary));
    explanations << toQt(descriptionOf(summary));
  }
  rows_->table().setCaptions(captions);
  rows_->table().setExplanations(explanations);
  rows_->table().setRows(QStringList{tr("Line")} + toQt(table.columnNames()), static_cast<int>(table.rowCount()),
                         [table](int row, int index) {
                           return index == 0 ? QString::number(table.lineOf(row)) : shownCell(table, row, index - 1);
                         });
  rows_->doItemsLayout();
  const ColumnSummary* awaited = preview->find(std::exchange(awaitedColumn_, {}));
  if (awaited == nullptr) {
    rows_->horizontalScrollBar()->setValue(scrolled.x());
    rows_->verticalScrollBar()->setValue(scrolled.y());
  }
  selectColumn(awaited ? static_cast<int>(awaited - preview->columns.data()) + 1
                       : std::clamp(chosen, 1, rows_->table().columnCount() - 1));
}

void DataView::pointAtTrouble() {
  const std::shared_ptr<const Preview> preview = session_.loader().preview();
  if (const auto index = preview ? columnToLookAt(*preview, session_.work().request) : std::nullopt)
    selectColumn(static_cast<int>(*index) + 1);
}

void DataView::selectColumn(int index) {
  const QModelIndex cell = rows_->table().index(std::max(rows_->rowAt(0), 0), index);
  rows_->selectionModel()->setCurrentIndex(cell, QItemSelectionModel::Clear);
  rows_->scrollTo(cell);
  showColumn();
}

const ColumnSummary* DataView::column() const {
  const std::vector<ColumnSummary>& columns = session_.loader().columns();
  const int index = rows_->currentIndex().column() - 1;
  return index >= 0 && index < std::ssize(columns) ? &columns[index] : nullptr;
}

void DataView::showColumn() {
  constexpr int kMostNotes = 2;
  const std::shared_ptr<const Preview> preview = session_.loader().preview();
  const ColumnSummary* shown = column();
  const std::size_t lines = selectedRows().size();
  rows_->table().setMarkedColumn(rows_->currentIndex().column());
  recode_->setEnabled(shown != nullptr && !preview->isDerived(shown->name));
  name_->setEnabled(shown != nullptr);
  leaveOut_->setEnabled(preview && lines > 0);
  leaveOut_->setIconText(lines > 1 ? tr("Leave out %1 lines").arg(lines) : tr("Leave out line"));
  add_->setEnabled(preview != nullptr);
  if (!session_.loader().error().isEmpty()) {
    summary_->clear();
    return notes_->setMessage(Notice::Kind::Error, session_.loader().error());
  }
  if (!preview && !session_.work().data.empty()) return;
  summary_->setText(shown     ? toQt(descriptionOf(*shown))
                    : preview ? tr("Click a column to see what it holds.")
                              : QString());
  QStringList notes = shown ? toQt(notesOn(*shown)) : QStringList();
  notes_->setToolTip(plainToolTip(messageText(toStd(notes.join(u'\n')))));
  if (notes.size() > kMostNotes)
    notes = notes.first(kMostNotes) << tr("Point here for %1 more.").arg(notes.size() - kMostNotes);
  notes_->setMessage(Notice::Kind::Warning, notes.join(u' '));
}

std::vector<std::size_t> DataView::selectedRows() const {
  constexpr std::size_t kMostRows = 200;
  std::set<std::size_t> rows;
  for (const QItemSelectionRange& range : rows_->selectionModel()->selection()) {
    for (int row = range.top(); row <= range.bottom(); ++row) {
      rows.insert(row);
      if (rows.size() > kMostRows) return {};
    }
  }
  return {rows.begin(), rows.end()};
}

void DataView::leaveOutSelected() {
  actions_->leaveOut(selectedRows());
}

}  // namespace greenline
