#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/base/error.h"
#include "core/table/data_source.h"

namespace greenline {

// A cell that is neither a number nor missing. Adding it to ReadOptions::missingCodes is one remedy.
class NotANumber : public DataError {
 public:
  NotANumber(const std::string& message, std::string_view cell) : DataError(message), cell_(cell) {}
  const std::string& cell() const { return cell_; }

 private:
  std::string cell_;
};

enum class FileKind { Text, Workbook, Spss, Stata, Sas };

// How a file was read: what was detected, or what the options said.
struct FileFormat {
  FileKind kind = FileKind::Text;
  char separator = ',';                // Text only.
  Encoding encoding = Encoding::Utf8;  // Text only.
  std::size_t headerLine = 0;          // 0 when no line holds the names.
  std::vector<std::string> sheets;     // Workbooks only.
  std::string sheet;
};

// A column read as amounts. Rows point at entries, which need not be distinct. Valid while its table lives.
struct Numbers {
  std::span<const std::uint32_t> entryOfRow;
  std::vector<double> valueOfEntry;  // NaN where missing.
  std::vector<std::string> notices;  // Such as a likely code for missing.

  double operator[](std::size_t row) const { return valueOfEntry[entryOfRow[row]]; }
};

// A column read as categories, merged regardless of case and padding. Valid while its table lives.
struct Categories {
  static constexpr int kBlank = -1;

  std::span<const std::uint32_t> entryOfRow;
  std::vector<int> categoryOfEntry;
  std::vector<std::string> names;    // In order of first appearance.
  std::vector<std::string> codes;    // What each name labels, in a column with value labels; otherwise empty.
  std::vector<std::string> notices;  // Merges, and a category called NA.

  int operator[](std::size_t row) const { return categoryOfEntry[entryOfRow[row]]; }
  // By name or by code.
  std::optional<int> find(std::string_view name) const;
};

// An immutable table. Copies are cheap and share the cells; any thread may read it.
class Table {
 public:
  struct Contents;
  explicit Table(std::shared_ptr<const Contents> contents);

  // The file's name, as messages show it.
  const std::string& name() const;
  // The path is empty for a table that came from no file.
  const std::string& path() const;
  // Gives the SHA-256 of the bytes that loadTable read, whatever has become of the file since.
  const std::string& hash() const;
  std::size_t rowCount() const;
  const std::vector<std::string>& columnNames() const;
  // What was skipped or assumed while reading.
  const std::vector<std::string>& notices() const;
  const FileFormat& format() const;

  // Both throw DataError for an ambiguous name, and column() for an unknown one too.
  std::optional<std::size_t> findColumn(std::string_view name) const;
  std::size_t column(std::string_view name) const;

  // As the file has it: untrimmed, and the code where there are value labels.
  std::string_view cell(std::size_t row, std::size_t column) const;
  // The cell's value label, or empty.
  std::string_view label(std::size_t row, std::size_t column) const;
  // "applicants.csv, line 10"
  std::string placeOf(std::size_t row) const;

  // Throws NotANumber at the first cell that is neither a number nor missing.
  Numbers numbers(std::size_t column) const;
  Categories categories(std::size_t column) const;

  // For the reading layer: see contents.h.
  const Contents& contents() const { return *contents_; }

 private:
  std::shared_ptr<const Contents> contents_;
};

}  // namespace greenline
