#pragma once

#include "core/table/table.h"
#include "core/table/workbook/package.h"

namespace greenline {

// Reads the sheet that the options name, or else the first visible one that holds a table.
Table readWorkbook(const Package& package, const ReadOptions& options);

}  // namespace greenline
