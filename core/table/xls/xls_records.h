#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/table/workbook/sheet_rows.h"

// FreeXL leaves formulas blank, reads an error such as #N/A as 1 and 42% as 0.42, and does not report what is merged or
// hidden. The workbook's records supply these, and show which cells FreeXL must deliver.
namespace greenline {

struct XlsCell {
  CellAddress address;
  std::optional<std::string> correction;  // Without one, FreeXL reads the cell rightly.
};

struct XlsSheet {
  bool isWorksheet = true;  // A chart or a module of macros is not one.
  bool hidden = false;
  std::vector<XlsCell> cells;  // These are in reading order.
  std::vector<Merge> merges;
  std::optional<std::size_t> firstHiddenRow;
};

// Returns the sheets in FreeXL's order. Throws DataError for a workbook that is damaged or has a password.
std::vector<XlsSheet> readXlsRecords(std::string_view stream, const std::string& name, const Monitor& monitor);

}  // namespace greenline
