#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "core/table/cells/contents.h"
#include "core/table/rows/column_coder.h"
#include "core/table/rows/header.h"
#include "core/table/rows/line_skipper.h"
#include "core/table/rows/row_batch.h"
#include "core/table/rows/swallowed_rows.h"
#include "core/table/rows/uneven_rows.h"

namespace greenline {

// Turns batches of rows into a table, and keeps every kind of file within the limits. Only one thread at a time may
// call it, except as encode() says.
class TableBuilder {
 public:
  // Each thread has its own dictionaries, one for each column.
  using Coders = std::vector<ColumnCoder>;

  TableBuilder(std::string name, const ReadOptions& options, FileFormat format);
  TableBuilder(const TableBuilder&) = delete;
  TableBuilder& operator=(const TableBuilder&) = delete;

  // Start with one of these. The first takes the titles, the header and its labels out of `head`.
  void takeHeader(RowBatch& head);
  void setNames(std::vector<std::string> names);

  // Otherwise a short row of text is filled with blanks.
  void refuseShortRows() { unevenRows_.refuseShortRows(); }
  void reserveRows(std::size_t rows);
  // Only workbooks may grow wider than their header.
  void widenTo(std::size_t width);

  // Any number of threads may encode at once, while one appends. Batches are appended in the order of the file.
  void encode(const RowBatch& batch, Coders& coders) const;
  // Takes the skipped lines out of the batch first.
  void append(RowBatch& batch, Coders& coders);

  Table::Contents& contents() { return contents_; }
  Column& column(std::size_t index) { return columns_[index]; }
  // Turns a line of the next batch into a line counted from the start of the file.
  std::size_t fileLine(std::size_t batchLine) const { return linesBefore_ + batchLine; }
  [[noreturn]] void refuse(std::size_t line, const std::string& message) const;

  Table finish();

 private:
  void nameRowNames(const RowBatch& head, Header& header);
  void takeLabels(const RowBatch& head, Header& header);
  void checkSize(std::size_t rows, std::size_t line) const;
  void dropNotes();

  Table::Contents contents_;
  LineSkipper skipper_{contents_};
  std::vector<Column> columns_;
  std::size_t linesBefore_ = 0;
  std::size_t cellsPresent_ = 0;
  UnevenRows unevenRows_{contents_};
  SwallowedRows swallowedRows_;
};

}  // namespace greenline
