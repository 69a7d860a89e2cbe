#include "ui/common/text_table.h"

#include <QAction>
#include <QClipboard>
#include <QGuiApplication>
#include <QHeaderView>
#include <QPainter>
#include <QRegularExpression>
#include <algorithm>
#include <sstream>

#include "core/table/csv_writer.h"
#include "ui/common/dialogs.h"
#include "ui/common/list_table.h"
#include "ui/common/text.h"

namespace greenline {
namespace {

constexpr int kRowsSampled = 50;
constexpr int kWidestColumn = 420;

bool readsAsNumber(const QString& text) {
  static const QRegularExpression number("^[-+−<>≤≥]? ?[0-9][0-9.,e−-]*%?( ?[*†])?$");
  return number.match(text).hasMatch();
}

void writeRow(CsvWriter& writer, const TextTableModel::CellText& cellText, int row, int columns) {
  for (int column = 0; column < columns; ++column) writer.cell(toStd(cellText(row, column)));
  writer.endRow();
}

}  // namespace

void TextTableModel::setRows(const QStringList& headings, const QList<QStringList>& rows) {
  setRows(headings, static_cast<int>(rows.size()), [rows](int row, int column) { return rows[row].value(column); });
}

void TextTableModel::setRows(const QStringList& headings, int rowCount, CellText cellText) {
  const bool sameShape = headings == headings_ && rowCount == rowCount_;
  if (!sameShape) beginResetModel();
  headings_ = headings;
  rowCount_ = rowCount;
  cellText_ = std::move(cellText);
  findNumberColumns();
  if (!sameShape) {
    endResetModel();
  } else if (rowCount_ > 0 && !headings_.isEmpty()) {
    emit dataChanged(index(0, 0), index(rowCount_ - 1, columnCount() - 1));
  }
}

void TextTableModel::setCaptions(const QStringList& captions) {
  captions_ = captions;
  if (!headings_.isEmpty()) emit headerDataChanged(Qt::Horizontal, 0, columnCount() - 1);
}

void TextTableModel::setMarkedColumn(int column) {
  if (std::exchange(markedColumn_, column) == column) return;
  if (rowCount_ > 0 && !headings_.isEmpty())
    emit dataChanged(index(0, 0), index(rowCount_ - 1, columnCount() - 1), {Qt::BackgroundRole});
}

void TextTableModel::findNumberColumns() {
  holdsNumbers_.clear();
  for (int column = 0; column < columnCount(); ++column) {
    int lead = 0;
    for (int row = 0; row < std::min(rowCount_, kRowsSampled); ++row) {
      const QString text = cellText_(row, column);
      lead += readsAsNumber(text) ? 1 : text.size() > 1 ? -1 : 0;
    }
    holdsNumbers_.append(lead > 0);
  }
}

int TextTableModel::alignment(int column) const {
  return (Qt::AlignVCenter | (holdsNumbers_.value(column) ? Qt::AlignRight : Qt::AlignLeft)).toInt();
}

int TextTableModel::columnCount(const QModelIndex& parent) const {
  return parent.isValid() ? 0 : static_cast<int>(headings_.size());
}

QVariant TextTableModel::data(const QModelIndex& index, int role) const {
  if (!index.isValid()) return {};
  if (role == Qt::DisplayRole) return cellText_(index.row(), index.column());
  if (role == Qt::ToolTipRole) return plainToolTip(cellText_(index.row(), index.column()));
  if (role == Qt::TextAlignmentRole) return alignment(index.column());
  if (role == Qt::BackgroundRole && index.column() == markedColumn_) {
    QColor tint = QGuiApplication::palette().color(QPalette::Highlight);
    tint.setAlpha(36);
    return tint;
  }
  return {};
}

QVariant TextTableModel::headerData(int section, Qt::Orientation orientation, int role) const {
  if (orientation == Qt::Vertical) return QAbstractTableModel::headerData(section, orientation, role);
  if (role == Qt::DisplayRole)
    return headings_.value(section) + (captions_.isEmpty() ? QString() : u'\n' + captions_.value(section));
  if (role == Qt::ToolTipRole) return plainToolTip(explanations_.value(section));
  if (role == Qt::TextAlignmentRole) return alignment(section);
  return {};
}

TextTableView::TextTableView(const QString& name, QWidget* parent)
    : QTableView(parent), table_(new TextTableModel(this)) {
  setModel(table_);
  setAccessibleName(name);
  setSelectionBehavior(SelectRows);
  setAlternatingRowColors(true);
  setShowGrid(false);
  setHorizontalScrollMode(ScrollPerPixel);
  layOutAsList(*this);
  horizontalHeader()->setHighlightSections(false);
  horizontalHeader()->setResizeContentsPrecision(kRowsSampled);
  horizontalHeader()->setMaximumSectionSize(kWidestColumn);
  horizontalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);

  setContextMenuPolicy(Qt::ActionsContextMenu);
  addAction(tr("&Copy"), QKeySequence::Copy, this, &TextTableView::copy)->setShortcutContext(Qt::WidgetShortcut);
  addAction(tr("&Export as CSV…"), this, &TextTableView::exportCsv);
}

void TextTableView::setEmptyText(const QString& text) {
  emptyText_ = text;
  viewport()->update();
}

void TextTableView::copy() {
  std::vector<bool> wanted(table_->rowCount(), !selectionModel()->hasSelection());
  for (const QItemSelectionRange& range : selectionModel()->selection()) {
    std::fill_n(wanted.begin() + range.top(), range.height(), true);
  }
  copying_.start(
      [wanted, headings = toStd(table_->headings()), cellText = table_->cellText()](const Monitor& monitor) {
        std::ostringstream text;
        CsvWriter writer(text, '\t');
        writer.row(headings);
        for (int row = 0; row < std::ssize(wanted); ++row) {
          monitor.throwIfCancelled();
          if (wanted[row]) writeRow(writer, cellText, row, static_cast<int>(headings.size()));
        }
        return toQt(text.str());
      },
      [](const QString& text) { QGuiApplication::clipboard()->setText(text); },
      [this](const std::exception_ptr& error) { showError(this, tr("The table was not copied."), messageOf(error)); });
}

void TextTableView::writeCsv(const QString& path) {
  // Each export has its own job, so that a second does not cancel the first.
  auto* job = new Job(this);
  connect(job, &Job::failed, this,
          [this](const QString& why) { showError(this, tr("The table was not written."), why); });
  job->start(
      [guard = OpenFiles::guardForExport(), file = toStd(path), headings = toStd(table_->headings()),
       rows = table_->rowCount(), cellText = table_->cellText()](const Monitor&) mutable {
        guard.claim(file).write([&](std::ostream& out) {
          CsvWriter writer(out);
          writer.byteOrderMark();
          writer.row(headings);
          for (int row = 0; row < rows; ++row) writeRow(writer, cellText, row, static_cast<int>(headings.size()));
        });
        return rows;
      },
      [job](int /*rows*/) { job->deleteLater(); });
}

void TextTableView::exportCsv() {
  const QString path = askFileToSave(this, tr("Export as CSV"), tr("CSV files (*.csv)"), accessibleName() + ".csv");
  if (!path.isEmpty()) writeCsv(path);
}

void TextTableView::paintEvent(QPaintEvent* event) {
  QTableView::paintEvent(event);
  if (table_->rowCount() > 0) return;
  QPainter painter(viewport());
  painter.setPen(palette().color(QPalette::PlaceholderText));
  painter.drawText(viewport()->rect().adjusted(12, 4, -12, -4), Qt::AlignCenter | Qt::TextWordWrap, emptyText_);
}

}  // namespace greenline
