#pragma once

#include <span>
#include <vector>

#include "core/table/rows/row_batch.h"
#include "core/table/text/space_layout.h"

namespace greenline {

// Finds the columns of a printed table by the places that are blank in all its rows. The first row is the header, and
// the batch was split at every space.
std::vector<LineSpan> findAlignedColumns(const RowBatch& batch, std::span<const RowBatch::Row> rows);

}  // namespace greenline
