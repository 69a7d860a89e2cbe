#include "core/report/table_folder.h"

#include <fmt/format.h>

#include <algorithm>
#include <span>

#include "core/base/files.h"
#include "core/base/text.h"
#include "core/report/table_recognition.h"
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

void writeTable(std::ostream& out, const ReportTable& table, const std::string& marking) {
  CsvWriter writer(out);
  writer.byteOrderMark();
  if (!marking.empty()) writer.row({marking});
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

std::vector<const ReportTable*> tablesInFileOrder(const Report& report) {
  std::vector<const ReportTable*> tables;
  for (const ReportItem& item : report.items) {
    if (const auto* table = std::get_if<ReportTable>(&item)) tables.push_back(table);
  }
  std::ranges::stable_sort(tables, {}, &ReportTable::filing);
  return tables;
}

void removeEarlierTable(const std::string& path) {
  std::error_code error;
  std::filesystem::remove(pathOf(path), error);
  if (!error) return;
  throw DataError(fmt::format("{}, a table of an earlier report, cannot be removed: {}. Choose another folder.", path,
                              error.message()));
}

}  // namespace

TableFolder::TableFolder(const Report& report, std::string folder, OutputGuard& guard)
    : folder_(std::move(folder)), marking_(report.marking) {
  guard.claim(folder_);
  for (const ReportTable* table : tablesInFileOrder(report)) {
    const std::string path = textOf(pathOf(folder_) / fileNameFor(tables_.size() + 1, table->title));
    tables_.emplace_back(guard.claim(path), table);
    std::error_code absent;
    if (const auto size = std::filesystem::file_size(pathOf(path), absent);
        !absent && size > 0 && !isReportTable(path)) {
      throw UsageError(
          fmt::format("{} is not a table as Greenline wrote it, and a new table would overwrite it. Move it, or choose "
                      "another folder.",
                      path));
    }
  }
  findEarlierTables(guard);
}

void TableFolder::findEarlierTables(const OutputGuard& guard) {
  std::error_code error;
  for (const auto& entry : std::filesystem::directory_iterator(pathOf(folder_), error)) {
    const std::string path = textOf(entry.path());
    const auto isIt = [&](const auto& table) {
      return pathOf(table.first.path()).filename() == entry.path().filename();
    };
    if (!isNamedLikeReportTable(path) || std::ranges::any_of(tables_, isIt)) continue;
    if (!guard.protects(path) && isReportTable(path)) {
      earlier_.push_back(path);
    } else {
      notices_.push_back(path +
                         " is not part of this report, and was left as it is. Check it before you share the folder.");
    }
  }
  if (error && error != std::errc::no_such_file_or_directory && error != std::errc::not_a_directory) {
    throw DataError(
        fmt::format("The folder {} cannot be searched for an earlier report's tables: {}. Choose another folder.",
                    folder_, error.message()));
  }
  std::ranges::sort(notices_);
}

std::vector<std::string> TableFolder::write() const {
  std::error_code error;
  std::filesystem::create_directories(pathOf(folder_), error);
  if (error) throw DataError(fmt::format("The folder {} cannot be made: {}.", folder_, error.message()));
  std::vector<std::string> paths;
  try {
    for (const std::string& path : earlier_) removeEarlierTable(path);
    for (const auto& [file, table] : tables_) {
      file.write([this, table = table](std::ostream& out) { writeTable(out, *table, marking_); });
      paths.push_back(file.path());
    }
  } catch (const DataError& failure) {
    // The tables that were not reached are still the earlier report's.
    for (const auto& [file, table] : std::span(tables_).subspan(paths.size())) {
      if (isReportTable(file.path())) std::filesystem::remove(pathOf(file.path()), error);
    }
    throw DataError(
        fmt::format("{} The tables in {} are incomplete, so do not share that folder.", failure.what(), folder_));
  }
  return paths;
}

}  // namespace greenline
