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

// Reports a cell that is neither a number nor missing. A Recode of it is one remedy.
class NotANumber : public DataError {
 public:
  NotANumber(const std::string& message, std::string_view cell, std::string_view column = {})
      : DataError(message), cell_(cell), column_(column) {}
  const std::string& cell() const { return cell_; }
  const std::string& column() const { return column_; }

 private:
  std::string cell_;
  std::string column_;
};

enum class FileKind { Text, Workbook, Spss, Stata, Sas };
enum class WorkbookKind { Xlsx, Xls };
enum class Packing { None, Gzip, Zip };

// Says how a file was read: what was detected, or what the options said.
struct FileFormat {
  FileKind kind = FileKind::Text;
  char separator = ',';                // This applies only to text.
  Encoding encoding = Encoding::Utf8;  // This applies only to text.
  std::size_t headerLine = 0;          // This is 0 when no line holds the names.
  std::vector<std::string> sheets;     // These are a workbook's sheets, or the tables of a zip archive with several.
  std::string sheet;
  std::string weightColumn{};  // An SPSS file may say that its rows are weighted by this column.
  WorkbookKind workbookKind = WorkbookKind::Xlsx;
  Packing packing = Packing::None;  // The other fields describe the file inside.
};

// Holds a column read as amounts. Rows point at entries, which need not be distinct. It is valid while its table lives.
struct Numbers {
  std::span<const std::uint32_t> entryOfRow;
  std::vector<double> valueOfEntry;  // A missing value is NaN.
  std::vector<std::string> notices;  // These warn of such things as a likely code for missing.

  double operator[](std::size_t row) const { return valueOfEntry[entryOfRow[row]]; }
};

// Holds a column read as categories, merged regardless of case and padding. It is valid while its table lives.
struct Categories {
  static constexpr int kBlank = -1;

  std::span<const std::uint32_t> entryOfRow;
  std::vector<int> categoryOfEntry;
  std::vector<std::string> names;    // These are in order of first appearance.
  std::vector<std::string> codes;    // These are the codes behind the names, and are empty without value labels.
  std::vector<std::string> notices;  // These report merges, look-alikes and values that are not one group.

  int operator[](std::size_t row) const { return categoryOfEntry[entryOfRow[row]]; }
  // Finds a category by its name or its code.
  std::optional<int> find(std::string_view name) const;
};

// A table never changes, so any thread may call any of its const functions. Copies are cheap and share the cells.
class Table {
 public:
  struct Contents;
  explicit Table(std::shared_ptr<const Contents> contents);

  // Returns the file's name, as messages show it.
  const std::string& name() const;
  // The path is empty for a table that came from no file.
  const std::string& path() const;
  // Gives the SHA-256 of the bytes that were read, whatever has become of the file since. It is empty unless it was
  // asked of loadTableWith.
  const std::string& hash() const;
  std::size_t rowCount() const;
  const std::vector<std::string>& columnNames() const;
  // Says what was skipped or assumed while reading.
  const std::vector<std::string>& notices() const;
  const FileFormat& format() const;
  // Lists those of ReadOptions::skippedLines that were dropped, in order, each with the opening that it had.
  const std::vector<SkippedLine>& skippedLines() const;

  // Both throw DataError for an ambiguous name, and column() for an unknown one too. Identical columns of one name
  // are not ambiguous: the name gives the first.
  std::optional<std::size_t> findColumn(std::string_view name) const;
  std::size_t column(std::string_view name) const;

  // Says whether the column has a display name in place of the file's heading.
  bool isRenamed(std::size_t column) const;
  // Returns what the file says of the column under its name, such as a survey's question. It is usually empty.
  const std::string& description(std::size_t column) const;

  // Returns the cell as the file has it, unless it is recoded: untrimmed, and as a code where there are value labels.
  std::string_view cell(std::size_t row, std::size_t column) const;
  // Returns the cell's value label, which is empty if it has none.
  std::string_view label(std::size_t row, std::size_t column) const;
  // Gives the line on which the row starts, in the file that it comes from.
  std::size_t lineOf(std::size_t row) const;
  // Gives text such as "applicants.csv, line 10".
  std::string placeOf(std::size_t row) const;

  // Throws NotANumber at the first cell that is neither a number nor missing.
  Numbers numbers(std::size_t column) const;
  Categories categories(std::size_t column) const;

  // This is for the engine's own use: see core/table/cells/contents.h.
  const Contents& contents() const { return *contents_; }

 private:
  std::shared_ptr<const Contents> contents_;
};

}  // namespace greenline
