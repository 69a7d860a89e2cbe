#include "core/table/xls/xls_reader.h"

#include <freexl.h>

#include <fstream>
#include <sstream>

#include "core/base/files.h"
#include "core/table/packed/unpacked_file.h"
#include "core/table/workbook/sheet_choice.h"
#include "core/table/xls/compound_file.h"
#include "core/table/xls/xls_records.h"

namespace greenline {
namespace {

class FreeXlWorkbook {
 public:
  FreeXlWorkbook(std::string_view bytes, std::string name, bool countsFrom1904)
      : name_(std::move(name)), countsFrom1904_(countsFrom1904) {
    UnpackedFile copy(name_);
    copy.append(bytes);
    const void* handle = nullptr;
    const int status = freexl_open(copy.path().c_str(), &handle);
    handle_.reset(handle);
    require(status == FREEXL_OK);
  }

  std::string sheetName(std::size_t sheet) const {
    const char* name = nullptr;
    require(freexl_get_worksheet_name(handle_.get(), sheet, &name) == FREEXL_OK && name != nullptr);
    return name;
  }

  void select(std::size_t sheet) { require(freexl_select_active_worksheet(handle_.get(), sheet) == FREEXL_OK); }

  std::string text(CellAddress address, NumberStyle style) const {
    FreeXL_CellValue cell{};
    require(freexl_get_cell_value(handle_.get(), address.row - 1, address.column, &cell) == FREEXL_OK);
    if (cell.type == FREEXL_CELL_INT) return styledNumber(cell.value.int_value, style, countsFrom1904_);
    if (cell.type == FREEXL_CELL_DOUBLE) return styledNumber(cell.value.double_value, style, countsFrom1904_);
    require(cell.type == FREEXL_CELL_TEXT || cell.type == FREEXL_CELL_SST_TEXT);
    return cell.value.text_value;
  }

 private:
  void require(bool holds) const {
    if (!holds) refuseKind(name_, {"an xls workbook that is damaged or unusual", "Save it as xlsx."});
  }

  std::string name_;
  bool countsFrom1904_;
  std::unique_ptr<const void, decltype(&freexl_close)> handle_{nullptr, freexl_close};
};

std::string bytesOfFile(const std::string& path) {
  std::ostringstream bytes;
  bytes << std::ifstream(pathOf(path), std::ios::binary).rdbuf();
  return std::move(bytes).str();
}

void feedSheet(const XlsSheet& sheet, const std::vector<std::string>& texts, const FreeXlWorkbook& workbook,
               SheetRows& rows) {
  for (auto cell = sheet.cells.begin(); cell != sheet.cells.end();) {
    const std::size_t row = cell->address.row;
    rows.startRow(row);
    for (; cell != sheet.cells.end() && cell->address.row == row; ++cell)
      rows.addSharedCell(cell->address.column,
                         cell->text ? texts[*cell->text] : workbook.text(cell->address, cell->style));
    rows.endRow();
  }
  for (const Merge& merge : sheet.merges) rows.noteMerge(merge);
  if (sheet.firstHiddenRow) rows.noteHiddenRow(*sheet.firstHiddenRow);
}

}  // namespace

Table readXlsWorkbook(const BinaryFile& file, const ReadOptions& options, const Monitor& monitor) {
  // The records come first, so that FreeXL never sees a file whose structure is damaged.
  std::string bytes = bytesOfFile(file.path);
  const CompoundStream stream = workbookStreamOf(bytes, file.name);
  const XlsRecords records = readXlsRecords(stream.bytes, file.name, monitor);
  // FreeXL skips a record of an unknown type, and this high byte makes any type unknown.
  for (const std::size_t start : records.withheld) bytes[stream.placeOf(start + 1)] = '\x7F';
  FreeXlWorkbook workbook(bytes, file.name, records.countsFrom1904);
  const std::vector<XlsSheet>& sheets = records.sheets;
  std::vector<std::size_t> worksheets;
  std::vector<SheetEntry> entries;
  for (std::size_t index = 0; index < sheets.size(); ++index) {
    if (!sheets[index].isWorksheet) continue;
    worksheets.push_back(index);
    entries.push_back({workbook.sheetName(index), sheets[index].hidden});
  }
  const auto readSheet = [&](std::size_t entry, SheetRows& rows) {
    workbook.select(worksheets[entry]);
    feedSheet(sheets[worksheets[entry]], records.texts, workbook, rows);
  };
  return readChosenSheet({file.name, WorkbookKind::Xls, file.sizeForLimits(), entries, readSheet}, options, monitor);
}

}  // namespace greenline
