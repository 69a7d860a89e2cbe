#include <fmt/format.h>

#include <ostream>

#include "app/cli/answer_flags.h"
#include "app/cli/table_flags.h"
#include "app/commands/table_commands.h"
#include "app/output/answer_json.h"
#include "app/output/text_table.h"
#include "core/base/format.h"
#include "core/rule/derive.h"
#include "core/table/option_names.h"
#include "core/table/prepare/summary.h"

namespace greenline {
namespace {

Json fileFormatJson(const FileFormat& format) {
  Json json = {{"kind", fileFormatName(format)}};
  if (format.packing != Packing::None) json["packing"] = packingName(format.packing);
  if (format.kind == FileKind::Text) {
    json["separator"] = separatorName(format.separator);
    json["encoding"] = encodingName(format.encoding);
  }
  if (!format.sheets.empty()) {
    json["sheet"] = format.sheet;
    json["sheets"] = format.sheets;
  }
  if (!format.weightColumn.empty()) json["weight_column"] = format.weightColumn;
  json["header_line"] = format.headerLine;
  return json;
}

Json columnJson(const ColumnSummary& column) {
  Json json = {{"name", column.name}, {"type", columnTypeName(column.type)}, {"missing", column.missing}};
  json["distinct"] = column.distinct ? Json(*column.distinct) : Json();
  if (column.range) json["range"] = rangeJson(*column.range);
  if (column.decimalMark) json["decimal_mark"] = decimalMarkName(*column.decimalMark);
  if (column.type == ColumnType::Text || column.labelled) {
    for (const CategoryCount& category : column.categories)
      json["categories"].push_back({{"name", category.name}, {"rows", category.rows}});
  }
  return json;
}

std::string describeFileFormat(const FileFormat& format) {
  const std::string names = format.headerLine == 0 ? "no header" : fmt::format("names on line {}", format.headerLine);
  if (format.kind == FileKind::Workbook)
    return fmt::format("{}, sheet \"{}\", {}", fileFormatName(format), format.sheet, names);
  if (format.kind != FileKind::Text) return std::string(fileKindName(format.kind));
  return fmt::format("{} text, separated by {}, {}", encodingName(format.encoding), separatorName(format.separator),
                     names);
}

void printColumns(const Table& table, const std::vector<ColumnSummary>& columns, std::ostream& out) {
  using Align = TextTable::Align;
  const auto count = [](std::size_t number) { return formatCount(static_cast<double>(number)); };
  printParagraph(out, fmt::format("{}: {} rows, {} columns ({}).", table.name(), count(table.rowCount()),
                                  count(columns.size()), describeFileFormat(table.format())));
  out << '\n';
  TextTable text({{"Column", Align::Left}, {"Type", Align::Left}, {"Missing"}, {"Distinct"}, {"Values", Align::Left}});
  for (const ColumnSummary& column : columns) {
    text.add({column.name, std::string(columnTypeName(column.type)), count(column.missing),
              column.distinct ? count(*column.distinct) : "many", column.examples});
  }
  text.print(out);
}

void runInspect(const Arguments& arguments, const Console& console) {
  const DataSource source = dataSourceFrom(arguments, arguments.text("FILE"));
  const Table cells = loadCells(Hashing::Skip, source);
  printWarnings(console, cells.notices());
  const Table table = prepared(cells, source);
  const std::vector<ColumnSummary> columns = summarise(table);
  std::vector<std::string> notices = table.notices();
  for (const ColumnSummary& column : columns)
    notices.insert(notices.end(), column.notices.begin(), column.notices.end());
  printWarnings(console, notices);
  if (!arguments.has("--json")) return printColumns(table, columns, console.out);

  const Json json = {{"rows", {{"read", table.rowCount()}}},
                     {"format", fileFormatJson(table.format())},
                     {"columns", arrayJson(columns, columnJson)},
                     {"notices", notices}};
  printJson(console, json);
}

}  // namespace

Command inspectCommand() {
  return {"inspect",
          "Show how a file is read: its format, rows and columns",
          withTableFlags({{"FILE", "FILE", "A table: text, Excel, SPSS, Stata or SAS", false, true}, jsonFlag()}),
          {"greenline inspect applicants.csv", "greenline inspect applicants.xlsx --sheet 2026 --missing 999 --json"},
          runInspect};
}

}  // namespace greenline
