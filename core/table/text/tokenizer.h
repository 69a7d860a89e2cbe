#pragma once

#include <cstddef>
#include <string_view>

#include "core/table/rows/row_batch.h"

namespace greenline {

// Returns the length of the whole rows at the start of `text`, which starts a row itself. With none, it is 0.
std::size_t wholeRowsLength(std::string_view text, char separator);

// Splits batch.bytes into rows and cells, by RFC 4180 with any line ending. A quote counts only at the start of a cell,
// after any spaces. Stops at the first fault.
void tokenize(RowBatch& batch, char separator);

}  // namespace greenline
