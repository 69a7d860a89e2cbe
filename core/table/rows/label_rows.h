#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <vector>

#include "core/table/rows/row_batch.h"

namespace greenline {

struct LabelRows {
  std::size_t count = 0;
  std::vector<std::string> descriptions;  // Each column has one, which may be empty.
};

// Finds the rows of labels, units or import IDs at the start of `rows`, which lie under the header. In doubt a row is
// data.
LabelRows findLabelRows(const RowBatch& head, std::span<const RowBatch::Row> rows, std::span<const std::string> names,
                        std::span<const std::string> missingCodes);

}  // namespace greenline
