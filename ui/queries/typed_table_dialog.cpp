#include "ui/queries/typed_table_dialog.h"

#include <QBoxLayout>
#include <QClipboard>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QGuiApplication>
#include <QHeaderView>
#include <QKeyEvent>
#include <QPushButton>
#include <algorithm>

#include "core/queries/substitutes.h"
#include "core/table/load.h"
#include "ui/common/notice.h"
#include "ui/common/text.h"

namespace greenline {
namespace {

constexpr int kRowsToSpare = 15;

}  // namespace

TypedTableDialog::TypedTableDialog(const QString& title, const QList<Shape>& shapes, const std::string& text,
                                   Check check, QWidget* parent)
    : QDialog(parent), check_(std::move(check)), sheet_(new QTableWidget), problem_(new Notice) {
  setWindowTitle(title);
  resize(620, 520);
  sheet_->setAccessibleName(title);
  sheet_->setTabKeyNavigation(false);
  sheet_->horizontalHeader()->hide();
  sheet_->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
  sheet_->verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 8);
  connect(sheet_, &QTableWidget::cellChanged, this, &TypedTableDialog::keepRowsToSpare);

  connect(sheet_->itemDelegate(), &QAbstractItemDelegate::closeEditor, this,
          [this](QWidget* /*editor*/, QAbstractItemDelegate::EndEditHint hint) {
            if (hint == QAbstractItemDelegate::SubmitModelCache) startNextRow();
          });

  const auto pasteClipboard = [this] { paste(QGuiApplication::clipboard()->text()); };
  sheet_->setContextMenuPolicy(Qt::ActionsContextMenu);
  sheet_->addAction(tr("&Paste"), QKeySequence::Paste, this, pasteClipboard);
  sheet_->addAction(tr("&Clear"), QKeySequence::Delete, this, [this] { qDeleteAll(sheet_->selectedItems()); });

  QLabel* explanation = plainLabel();
  auto* shapeChoice = new QComboBox;
  shapeChoice->setAccessibleName(tr("Shape of the table"));
  for (const Shape& shape : shapes) shapeChoice->addItem(shape.name);
  const auto showShape = [this, shapes, explanation](int index) {
    explanation->setText(shapes[index].explanation);
    const QStringList& headings = shapes[index].headings;
    sheet_->setColumnCount(std::max(static_cast<int>(headings.size()), filledColumns(1)));
    for (int column = 0; column < headings.size(); ++column) setCell(0, column, headings[column]);
  };
  showShape(0);
  connect(shapeChoice, &QComboBox::currentIndexChanged, this, showShape);
  if (!text.empty()) {
    for (int index = 0; index < shapes.size(); ++index) {
      // The third heading may be the name of a group.
      if (toQt(text).startsWith(shapes[index].headings.mid(0, 2).join(','))) shapeChoice->setCurrentIndex(index);
    }
    fill(text, ',', 0, 0);
  }
  sheet_->setCurrentCell(1, 0);

  auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
  connect(buttons->addButton(tr("&Paste"), QDialogButtonBox::ResetRole), &QPushButton::clicked, this, pasteClipboard);
  connect(buttons, &QDialogButtonBox::accepted, this, &TypedTableDialog::accept);
  connect(buttons, &QDialogButtonBox::rejected, this, &TypedTableDialog::reject);

  auto* layout = new QVBoxLayout(this);
  layout->addWidget(shapeChoice);
  shapeChoice->setVisible(shapes.size() > 1);
  layout->addWidget(explanation);
  layout->addWidget(sheet_, 1);
  layout->addWidget(hintLabel(tr("Type, or paste cells from a spreadsheet. The table is saved with the project.")));
  layout->addWidget(problem_);
  layout->addWidget(buttons);
  sheet_->setFocus();
}

void TypedTableDialog::keyPressEvent(QKeyEvent* event) {
  // Enter starts the next row, as in a spreadsheet, so that it does not close a half-typed table.
  if ((event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) && sheet_->isAncestorOf(focusWidget())) {
    if (focusWidget() == sheet_) startNextRow();
  } else {
    QDialog::keyPressEvent(event);
  }
}

void TypedTableDialog::startNextRow() {
  keepRowsToSpare(sheet_->currentRow());
  sheet_->setCurrentCell(sheet_->currentRow() + 1, 0);
}

QString TypedTableDialog::cell(int row, int column) const {
  const QTableWidgetItem* item = sheet_->item(row, column);
  return item ? item->text().simplified() : QString();
}

int TypedTableDialog::filledColumns(int firstRow) const {
  int filled = 0;
  for (int row = firstRow; row < sheet_->rowCount(); ++row) {
    for (int column = filled; column < sheet_->columnCount(); ++column) {
      if (!cell(row, column).isEmpty()) filled = column + 1;
    }
  }
  return filled;
}

void TypedTableDialog::setCell(int row, int column, const QString& text) {
  keepRowsToSpare(row);
  sheet_->setColumnCount(std::max(sheet_->columnCount(), column + 1));
  auto* item = new QTableWidgetItem(text);
  QFont style = font();
  style.setBold(row == 0);
  item->setFont(style);
  sheet_->setItem(row, column, item);
}

void TypedTableDialog::keepRowsToSpare(int lastUsed) {
  sheet_->setRowCount(std::max(sheet_->rowCount(), lastUsed + kRowsToSpare));
}

void TypedTableDialog::fill(const std::string& text, char separator, int top, int left) {
  ReadOptions options;
  options.separator = separator;
  options.headerLine = 0;
  try {
    const Table table = parseTable(text, toStd(tr("The pasted text")), options);
    for (std::size_t row = 0; row < table.rowCount(); ++row) {
      for (std::size_t column = 0; column < table.columnNames().size(); ++column) {
        setCell(top + static_cast<int>(row), left + static_cast<int>(column), toQt(table.cell(row, column)));
      }
    }
    problem_->clear();
  } catch (const Error& error) {
    problem_->setMessage(Notice::Kind::Error, messageText(error.what()));
  }
}

void TypedTableDialog::paste(const QString& text) {
  // A spreadsheet puts tabs between cells. Commas count only if every line has them, as in a CSV file.
  const QStringList lines = text.trimmed().split('\n');
  const bool commas = !text.contains('\t') && lines.size() > 1 && lines.filter(",").size() == lines.size();
  const char separator = commas ? ',' : '\t';
  const bool withHeadings = lines.front().section(separator, 0, 0).remove('"').trimmed().toLower() == "query";
  fill(toStd(text), separator, withHeadings ? 0 : std::max(0, sheet_->currentRow()),
       withHeadings ? 0 : std::max(0, sheet_->currentColumn()));
}

std::string TypedTableDialog::csv() const {
  // Empty rows stay as empty lines, so that a message's line number is the row's number.
  QString text;
  for (int row = 0; row < sheet_->rowCount(); ++row) {
    QStringList cells;
    for (int column = 0; column < sheet_->columnCount(); ++column) {
      const QString content = cell(row, column);
      const bool needsQuotes = content.contains(',') || content.contains('"');
      cells.append(needsQuotes ? '"' + QString(content).replace('"', "\"\"") + '"' : content);
    }
    text += (cells.join(QString()).isEmpty() ? QString() : cells.join(',')) + '\n';
  }
  return toStd(text.trimmed() + '\n');
}

void TypedTableDialog::accept() {
  try {
    check_(typedTable(csv()));
    QDialog::accept();
  } catch (const Error& error) {
    problem_->setMessage(Notice::Kind::Error, messageText(error.what()));
  }
}

}  // namespace greenline
