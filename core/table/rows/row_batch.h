#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace greenline {

// Holds some consecutive rows, as every kind of file delivers them. Rows may differ in length. Empty rows are left out,
// except from SPSS, Stata and SAS files.
struct RowBatch {
  struct Cell {
    std::uint32_t offset = 0;
    std::uint32_t size = 0;
  };
  struct Row {
    std::uint32_t firstCell = 0;
    std::uint32_t cellCount = 0;
    std::uint32_t line = 0;  // Lines count from 1, within the batch.
  };
  // Says why the rows stop short.
  struct Fault {
    std::uint32_t line = 0;
    std::string message;
  };
  // This many readable bytes follow the last cell, so that any cell can be loaded as a machine word.
  static constexpr std::size_t kPadding = 8;

  std::string bytes;
  std::vector<Cell> cells;
  std::vector<Row> rows;
  std::uint32_t lineCount = 0;  // The next batch's line numbers are shifted by this much.
  std::size_t absentCells = 0;  // This many of `cells` only fill a gap.
  std::optional<Fault> fault;

  // A cell past the end of the row is empty.
  std::string_view cell(const Row& row, std::size_t column) const {
    const Cell place = column < row.cellCount ? cells[row.firstCell + column] : Cell();
    return {bytes.data() + place.offset, place.size};
  }
  // This applies only to text, where a cell stays in its place among the file's bytes.
  bool isQuoted(Cell place) const { return place.offset > 0 && bytes[place.offset - 1] == '"'; }
  bool isQuoted(const Row& row, std::size_t column) const { return isQuoted(cells[row.firstCell + column]); }
  // Returns the row's length without blank cells at its end.
  std::size_t usedWidth(const Row& row) const;
  std::size_t filledCells(const Row& row) const;
  // Returns the first filled cell, trimmed.
  std::string_view opening(const Row& row) const;
  std::size_t lineBreaksIn(const Row& row) const;
};

// Counts LF, CRLF and CR alike.
std::size_t countLineBreaks(std::string_view text);

}  // namespace greenline
