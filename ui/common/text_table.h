#pragma once

#include <QAbstractTableModel>
#include <QStringList>
#include <QTableView>
#include <functional>

#include "ui/common/job.h"

namespace greenline {

// Serves read-only rows of plain text. Cells are asked for as they are shown, so a million rows cost nothing.
class TextTableModel : public QAbstractTableModel {
  Q_OBJECT

 public:
  // The function must own what it reads, because copying and exporting call a copy of it on another thread.
  using CellText = std::function<QString(int row, int column)>;

  using QAbstractTableModel::QAbstractTableModel;

  // With the same headings and as many rows as before, a view keeps its selection and scroll position.
  void setRows(const QStringList& headings, const QList<QStringList>& rows);
  void setRows(const QStringList& headings, int rowCount, CellText cellText);
  // Gives each heading a tooltip.
  void setExplanations(const QStringList& explanations) { explanations_ = explanations; }
  // Gives each heading a second line, which is neither copied nor exported.
  void setCaptions(const QStringList& captions);
  // Tints one column.
  void setMarkedColumn(int column);

  const QStringList& headings() const { return headings_; }
  const CellText& cellText() const { return cellText_; }

  int rowCount(const QModelIndex& parent = {}) const override { return parent.isValid() ? 0 : rowCount_; }
  int columnCount(const QModelIndex& parent = {}) const override;
  QVariant data(const QModelIndex& index, int role = Qt::DisplayRole) const override;
  QVariant headerData(int section, Qt::Orientation orientation, int role = Qt::DisplayRole) const override;

 private:
  void findNumberColumns();
  int alignment(int column) const;

  QStringList headings_;
  QStringList explanations_;
  QStringList captions_;
  int markedColumn_ = -1;
  int rowCount_ = 0;
  CellText cellText_;
  QList<bool> holdsNumbers_;
};

// Shows a TextTableModel of its own, with Copy and Export as CSV in its context menu.
class TextTableView : public QTableView {
  Q_OBJECT

 public:
  // `name` is for screen readers, and is the suggested name of an export.
  explicit TextTableView(const QString& name, QWidget* parent = nullptr);

  TextTableModel& table() { return *table_; }
  const TextTableModel& table() const { return *table_; }
  // The text is shown while there are no rows.
  void setEmptyText(const QString& text);

  // Copies the selected rows with their headings, or all rows if none is selected.
  void copy();
  // Asks where to write, then calls writeCsv().
  void exportCsv();
  // Writes in the background, and tells the user if that fails.
  void writeCsv(const QString& path);

 protected:
  void paintEvent(QPaintEvent* event) override;

 private:
  TextTableModel* table_;
  QString emptyText_;
  Job copying_;
};

}  // namespace greenline
