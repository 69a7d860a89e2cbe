#pragma once

#include "core/table/table.h"
#include "core/table/workbook/package.h"

namespace greenline {

// Reads one sheet of an xlsx workbook.
Table readWorkbook(const Package& package, const ReadOptions& options);

}  // namespace greenline
