#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <string>
#include <vector>

#include "core/table/workbook/sheet_rows.h"

namespace greenline {

struct SheetEntry {
  std::string name;
  bool hidden = false;
};

struct OpenWorkbook {
  std::string name;
  WorkbookKind kind = WorkbookKind::Xlsx;
  std::uint64_t packedSize = 0;
  std::vector<SheetEntry> sheets;
  // This may be called more than once for a sheet.
  std::function<void(std::size_t sheet, SheetRows& rows)> readSheet;
};

// Reads the sheet that the options name, or else the first visible one that holds a table.
Table readChosenSheet(const OpenWorkbook& workbook, const ReadOptions& options, const Monitor& monitor);

}  // namespace greenline
