#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "core/table/cells/text_pool.h"
#include "core/table/table.h"

namespace greenline {

inline constexpr std::string_view kSheetNoticeOpening = "Read the sheet";
inline constexpr std::string_view kNoHeaderNotice =
    "There is no header row, so the columns are called column1, column2 and so on.";

// A column that is defined by a test holds yes and no, which are 1 and 0 as amounts.
enum class ColumnOrigin { File, Ranking, Formula, Test, Bands };

// A column holds its cells as indices into a list of texts. Entry 0 is the empty cell; the others are in order of first
// use, and one text may have several entries.
struct Column {
  std::vector<std::uint32_t> entryOfRow;
  TextPool entries;
  std::map<std::string, std::string, std::less<>> labelOfCode;
  std::size_t position = 0;       // This is its place in the file, counting the empty columns that were dropped.
  bool writtenByProgram = false;  // Its numbers came as numbers, so a point in them is a decimal point.
  ColumnOrigin origin = ColumnOrigin::File;
  std::vector<std::size_t> inputs;    // A derived column is made from these columns.
  bool repeatsEarlierColumn = false;  // The file has the same name and cells further left.
  // A recoded column keeps the file's own cells here. Both number their entries alike, but for a recoded blank.
  std::shared_ptr<const Column> beforeRecoding;
  std::string description;  // This comes from the rows of labels under the header.

  Column() { entries.add({}); }
  // The codes for missing do not apply to a derived column.
  bool isDerived() const { return origin != ColumnOrigin::File; }
  std::string_view operator[](std::size_t row) const { return entries[entryOfRow[row]]; }
  const Column& asInFile() const { return beforeRecoding ? *beforeRecoding : *this; }
  // Neither the file's decimal mark nor its codes for missing apply to a recoded entry.
  bool isRecoded(std::size_t entry) const {
    return beforeRecoding &&
           (entry >= beforeRecoding->entries.size() || beforeRecoding->entries[entry] != entries[entry]);
  }
  std::string_view labelOf(std::string_view code) const;
  std::size_t firstRowOf(std::size_t entry) const;
  std::vector<std::size_t> rowsPerEntry() const;
};

// Gives the line of the file on which each row starts. It stores only those that do not follow on from the row before.
class LineIndex {
 public:
  // Rows come in order.
  void add(std::size_t row, std::size_t line) {
    if (jumps_.empty() || jumps_.back().line - jumps_.back().row != line - row) jumps_.push_back({row, line});
  }
  std::size_t lineOf(std::size_t row) const;

 private:
  struct Jump {
    std::size_t row;
    std::size_t line;
  };
  std::vector<Jump> jumps_;
};

// Records which decimal marks some cell cannot be read without.
struct MarkEvidence {
  bool point = false;
  bool comma = false;
};

// Says where the rows of a stacked table come from, from this one on.
struct StackedFile {
  std::size_t firstRow = 0;
  Table origin;  // This has the file's name, hash and lines, and none of its cells.
};

struct Table::Contents {
  std::string name;
  std::string path;
  std::string hash;
  FileFormat format;
  ReadOptions options;
  std::size_t rowCount = 0;
  std::vector<std::string> columnNames;
  std::vector<std::string> namesInFile;  // This is empty unless a step may have changed the names.
  std::vector<std::shared_ptr<const Column>> columns;
  LineIndex lines;
  std::vector<StackedFile> appended;
  std::size_t firstSheetRow = 2;  // A spreadsheet shows the first row of data in this row.
  bool hasByteOrderMark = false;
  MarkEvidence marks;  // This comes from all the columns of numbers.
  std::vector<std::string> notices;
  std::vector<SkippedLine> skippedLines;  // These were really dropped.

  const std::string& nameInFile(std::size_t column) const {
    return column < namesInFile.size() ? namesInFile[column] : columnNames[column];
  }
  // The first file is 0, and the appended ones follow.
  std::size_t fileOf(std::size_t row) const;
  // Gives "line 10" in a text file, and "row 10" elsewhere.
  std::string lineName(std::size_t line) const;
  // Gives text such as "applicants.csv, line 10".
  std::string placeOfLine(std::size_t line) const;
};

// Returns the table with one more column at its end. Throws an Error if the name is blank or taken.
Table withDerivedColumn(const Table& table, const std::string& name, Column column);

// Prepares a cell for a message: in quotes, on one line, and cut short if long.
std::string quotedCell(std::string_view cell);

}  // namespace greenline
