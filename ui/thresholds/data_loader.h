#pragma once

#include <QObject>
#include <optional>

#include "core/table/prepare/summary.h"
#include "ui/common/job.h"
#include "ui/document/document.h"

namespace greenline {

// Keeps the tables that the document names in memory. Only the GUI thread may call it. The files are read on other
// threads, and the signals arrive on the GUI thread.
class DataLoader : public QObject {
  Q_OBJECT

 public:
  explicit DataLoader(Document& document, QObject* parent = nullptr);

  // Reads whatever the document names that has not been read.
  void follow();
  // Makes the work the document's, in one undo step, with a table that has been read already.
  void adopt(const ThresholdWork& work, const Table& table);

  // Returns null while the table is being read, and if that failed.
  const Table* table() const { return loaded_ ? &loaded_->table : nullptr; }
  const std::vector<ColumnSummary>& columns() const;
  // Returns nothing for an unknown column, and for one with too many values to list.
  std::vector<CategoryCount> categoriesOf(const std::string& column) const;
  const QString& error() const { return error_; }

  const std::optional<Table>& second() const { return second_; }
  bool readingSecond() const { return secondJob_.busy(); }
  const QString& secondError() const { return secondError_; }

  QList<Job*> jobs() { return {&tableJob_, &secondJob_}; }

 signals:
  void tableChanged();
  void secondChanged();

 private:
  struct Loaded {
    Table table;
    std::vector<ColumnSummary> columns;
  };
  void followTable(const DataSource& source);
  void followSecond(const DataSource& source);

  Document& document_;
  std::optional<DataSource> source_;
  std::optional<Loaded> loaded_;
  std::optional<Table> opened_;  // adopt() leaves its table here, so that it is not read again.
  QString error_;
  DataSource secondSource_;
  std::optional<Table> second_;
  QString secondError_;
  Job tableJob_;
  Job secondJob_;
};

}  // namespace greenline
