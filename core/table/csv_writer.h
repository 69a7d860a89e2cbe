#pragma once

#include <iosfwd>
#include <string>
#include <string_view>
#include <vector>

namespace greenline {

// Writes RFC 4180 rows that are safe to open in a spreadsheet: a cell that would run as a formula gets an apostrophe
// in front, which makes it text. Numbers, negative ones too, are written as they are.
class CsvWriter {
 public:
  explicit CsvWriter(std::ostream& out, char separator = ',') : out_(out), separator_(separator) {}

  // Writes the mark without which Excel misreads UTF-8. Call it first.
  void byteOrderMark();
  void cell(std::string_view text);
  void endRow();
  void row(const std::vector<std::string>& cells);

  // Counts how many cells got an apostrophe.
  std::size_t guardedCells() const { return guardedCells_; }

 private:
  std::ostream& out_;
  char separator_;
  std::string row_;
  bool rowStarted_ = false;
  std::size_t guardedCells_ = 0;
};

// Throws UsageError if the path ends as that of a workbook or a statistics file does. `contents` is in the plural.
void requireCsvName(std::string_view path, std::string_view contents);

}  // namespace greenline
