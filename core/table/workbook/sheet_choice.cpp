#include "core/table/workbook/sheet_choice.h"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>

#include "core/base/text.h"

namespace greenline {
namespace {

// Returns nothing for an empty sheet that the user did not ask for.
std::optional<Table> tableOfSheet(const OpenWorkbook& workbook, std::size_t sheet, const FileFormat& format,
                                  const ReadOptions& options, const Monitor& monitor) {
  SheetRows unfilled(workbook.name, options, format, workbook.packedSize, {}, monitor);
  workbook.readSheet(sheet, unfilled);
  if (!unfilled.hasRows() && options.sheet.empty()) return std::nullopt;
  std::optional<Table> table = unfilled.finish();
  std::vector<Merge> merges = unfilled.mergesInData();
  if (merges.empty()) return table;
  table.reset();
  SheetRows filled(workbook.name, options, format, workbook.packedSize, std::move(merges), monitor);
  workbook.readSheet(sheet, filled);
  return filled.finish();
}

}  // namespace

Table readChosenSheet(const OpenWorkbook& workbook, const ReadOptions& options, const Monitor& monitor) {
  constexpr std::size_t kMostSheetsTried = 20;
  const std::vector<SheetEntry>& sheets = workbook.sheets;
  FileFormat format{.kind = FileKind::Workbook, .workbookKind = workbook.kind};
  for (const SheetEntry& sheet : sheets) format.sheets.push_back(sheet.name);

  std::vector<std::size_t> candidates(sheets.size());
  std::iota(candidates.begin(), candidates.end(), 0);
  std::ranges::stable_partition(candidates, [&](std::size_t sheet) { return !sheets[sheet].hidden; });
  if (!options.sheet.empty()) {
    std::erase_if(candidates, [&](std::size_t sheet) { return !sameName(sheets[sheet].name, options.sheet); });
    if (candidates.empty()) {
      throw DataError(fmt::format("{} has no sheet \"{}\". Its sheets are {}.", workbook.name, options.sheet,
                                  quotedList(format.sheets)));
    }
  }
  candidates.resize(std::min(candidates.size(), kMostSheetsTried));

  // A sheet with one column or no data is more likely a cover or a page of notes.
  std::optional<Table> fallback;
  for (const std::size_t sheet : candidates) {
    if (sheets[sheet].hidden && fallback) break;
    format.sheet = sheets[sheet].name;
    const auto table = tableOfSheet(workbook, sheet, format, options, monitor);
    if (table && table->columnNames().size() > 1 && table->rowCount() > 0) return *table;
    if (!fallback) fallback = table;
  }
  if (!fallback) throw DataError(workbook.name + " is empty: none of its sheets has any rows.");
  return *fallback;
}

}  // namespace greenline
