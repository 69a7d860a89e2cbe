#pragma once

#include <span>

#include "core/table/rows/row_batch.h"

namespace greenline {

// Says whether each of these rows of text starts with a row name, for which the header has no cell, as R writes them.
// A row may also be too long because a cell holds the separator, so in doubt it does not.
bool startWithRowNames(const RowBatch& head, const RowBatch::Row& header, std::span<const RowBatch::Row> rows,
                       char separator);

}  // namespace greenline
