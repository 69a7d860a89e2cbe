#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "core/table/cells/contents.h"
#include "core/table/rows/row_batch.h"

namespace greenline {

// Keeps track of the rows of text that have more or fewer cells than the table has columns. The last of them may yet
// prove to be notes, so each question names the row at which the table is known to be still under way.
class UnevenRows {
 public:
  explicit UnevenRows(Table::Contents& contents) : contents_(contents) {}

  // The count includes the empty cells that separators leave at the header's end.
  void setHeaderCells(std::size_t count) { headerCells_ = count; }
  // Otherwise a short row is filled with blanks.
  void refuseShortRows() { refusesShortRows_ = true; }

  // Rows come in order. This one is row `index` of a table with `width` columns.
  void add(const RowBatch& batch, const RowBatch::Row& row, std::size_t index, std::size_t width);
  void refuseMisfitBefore(std::size_t row) const;
  void reportBefore(std::size_t row);

 private:
  // Lists rows of one odd kind, in order.
  struct OddRows {
    std::vector<std::size_t> last;  // Enough are kept to tell which are notes.
    std::size_t first = 0;
    std::size_t count = 0;

    void add(std::size_t row);
    std::size_t countBefore(std::size_t row) const;
  };

  Table::Contents& contents_;
  std::size_t headerCells_ = 0;
  bool refusesShortRows_ = false;
  OddRows shortRows_;
  OddRows paddedRows_;
  std::optional<std::size_t> misfit_;  // This is the first row whose cells cannot be given their columns.
  std::string misfitMessage_;
};

}  // namespace greenline
