#pragma once

#include <QObject>
#include <memory>
#include <optional>

#include "core/import/preview.h"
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
  void adopt(const ThresholdWork& work, std::shared_ptr<const Preview> preview);

  // Both return null while the table is being read, and if that failed.
  const std::shared_ptr<const Preview>& preview() const { return loaded_; }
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
  void followTable(const DataSource& source);
  void followSecond(const DataSource& source);

  Document& document_;
  std::optional<DataSource> source_;
  std::shared_ptr<const Preview> loaded_;
  std::shared_ptr<const Preview> lastRead_;  // Its cells spare reading the file again at each step.
  QString error_;
  DataSource secondSource_;
  std::optional<Table> second_;
  QString secondError_;
  Job tableJob_;
  Job secondJob_;
};

}  // namespace greenline
