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

// Cells as indices into a list of texts. Entry 0 is the empty cell; the others are in order of first use, and one
// text may have several entries.
struct Column {
  std::vector<std::uint32_t> entryOfRow;
  TextPool entries;
  std::map<std::string, std::string, std::less<>> labelOfCode;
  std::size_t position = 0;       // In the file, counting the empty columns that were dropped.
  bool writtenByProgram = false;  // Its numbers came as numbers, so a point in them is a decimal point.
  bool derived = false;           // Not in the file, so the codes for missing do not apply.

  Column() { entries.add({}); }
  std::string_view operator[](std::size_t row) const { return entries[entryOfRow[row]]; }
  std::string_view labelOf(std::string_view code) const;
  std::size_t firstRowOf(std::size_t entry) const;
  std::vector<std::size_t> rowsPerEntry() const;
};

// The line of the file on which each row starts, stored only where it is not the next one.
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

// Which decimal marks some cells can only be read with.
struct MarkEvidence {
  bool point = false;
  bool comma = false;
};

struct Table::Contents {
  std::string name;
  std::string path;
  std::string hash;
  FileFormat format;
  ReadOptions options;
  std::size_t rowCount = 0;
  std::vector<std::string> columnNames;
  std::vector<std::shared_ptr<const Column>> columns;
  LineIndex lines;
  std::size_t firstSheetRow = 2;  // Where a spreadsheet shows the first row of data.
  bool hasByteOrderMark = false;
  MarkEvidence marks;  // From all columns of numbers.
  std::vector<std::string> notices;

  // "line 10" in text, "row 10" elsewhere.
  std::string lineName(std::size_t line) const;
  // "applicants.csv, line 10"
  std::string placeOfLine(std::size_t line) const;
};

// A cell for a message: in quotes, on one line, and cut short if long.
std::string quotedCell(std::string_view cell);

}  // namespace greenline
