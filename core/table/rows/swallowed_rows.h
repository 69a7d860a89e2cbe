#pragma once

#include <cstddef>
#include <optional>
#include <string>

#include "core/table/rows/row_batch.h"

namespace greenline {

// Finds quoted cells whose lines look like rows of the table. Two ditto marks or stray quotes make such a cell.
class SwallowedRows {
 public:
  // Batches come in the order of the file. The table has `width` columns.
  void lookIn(const RowBatch& batch, std::size_t linesBefore, char separator, std::size_t width);
  std::optional<std::string> notice() const;

 private:
  std::size_t cells_ = 0;
  std::size_t firstOpens_ = 0;
  std::size_t firstCloses_ = 0;
};

}  // namespace greenline
