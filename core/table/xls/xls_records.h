#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/table/workbook/number_styles.h"
#include "core/table/workbook/sheet_rows.h"

// FreeXL leaves formulas blank, reads an error such as #N/A as 1 and 42% as 0.42, and does not report what is merged or
// hidden. It refuses an empty text, and overruns its memory on a long or damaged one. The workbook's records supply all
// these, and show which cells FreeXL must deliver.
namespace greenline {

struct XlsCell {
  CellAddress address;
  NumberStyle style = NumberStyle::Plain;
  std::optional<std::size_t> text;  // This indexes XlsRecords::texts. Without it, FreeXL reads the cell.
};

struct XlsSheet {
  bool isWorksheet = true;  // A chart or a module of macros is not one.
  bool hidden = false;
  std::vector<XlsCell> cells;  // These are in reading order.
  std::vector<Merge> merges;
  std::optional<std::size_t> firstHiddenRow;
};

struct XlsRecords {
  std::vector<XlsSheet> sheets;  // These are in FreeXL's order.
  std::vector<std::string> texts;
  bool countsFrom1904 = false;
  // FreeXL must not see the records at these offsets. It also fails on a chart, and counts up to a date day by day.
  std::vector<std::size_t> withheld;
};

// Throws DataError for a workbook that is damaged or has a password.
XlsRecords readXlsRecords(std::string_view stream, const std::string& name, const Monitor& monitor);

}  // namespace greenline
