#include <fmt/format.h>

#include <algorithm>

#include "core/base/files.h"
#include "core/base/text.h"
#include "core/report/report.h"
#include "core/table/csv_writer.h"

namespace greenline {
namespace {

constexpr std::size_t kLongestFileName = 60;

// A title may hold a user's text, so only plain letters and digits reach the file's name.
std::string fileNameFor(std::size_t number, const std::string& title) {
  std::string name = fmt::format("{:02}-", number);
  for (const char letter : folded(title).substr(0, kLongestFileName)) {
    const bool plain = (letter >= 'a' && letter <= 'z') || (letter >= '0' && letter <= '9');
    if (plain || name.back() != '-') name += plain ? letter : '-';
  }
  if (name.back() == '-') name.pop_back();
  return name + ".csv";
}

void writeTable(std::ostream& out, const ReportTable& table) {
  CsvWriter writer(out);
  writer.byteOrderMark();
  if (!table.columns.back().heading.empty()) {
    for (const ReportTable::Column& column : table.columns) writer.cell(column.heading);
    writer.endRow();
  }
  for (std::vector<std::string> row : table.rows) {
    for (std::size_t column = 0; column < row.size(); ++column) {
      // Where the comma is the decimal mark, a spreadsheet would misread 1,298.
      if (table.columns[column].numeric) std::erase(row[column], ',');
    }
    writer.row(row);
  }
}

}  // namespace

std::vector<std::string> writeReportTables(const Report& report, const std::string& folder) {
  std::error_code error;
  std::filesystem::create_directories(pathOf(folder), error);
  if (error) throw DataError(fmt::format("The folder {} cannot be made: {}.", folder, error.message()));
  std::vector<std::string> paths;
  for (const ReportItem& item : report.items) {
    const auto* table = std::get_if<ReportTable>(&item);
    if (table == nullptr) continue;
    paths.push_back(textOf(pathOf(folder) / fileNameFor(paths.size() + 1, table->title)));
    writeAtomically(paths.back(), [table](std::ostream& out) { writeTable(out, *table); });
  }
  return paths;
}

}  // namespace greenline
