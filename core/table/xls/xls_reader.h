#pragma once

#include "core/table/binary_reader.h"

namespace greenline {

// Reads one sheet of a workbook from Excel 5 to 2003, through FreeXL.
Table readXlsWorkbook(const BinaryFile& file, const ReadOptions& options, const Monitor& monitor);

}  // namespace greenline
