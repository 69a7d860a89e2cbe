#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace greenline {

// Some consecutive rows, as every kind of file delivers them. Rows may differ in length; empty ones are left out.
struct RowBatch {
  struct Cell {
    std::uint32_t offset = 0;
    std::uint32_t size = 0;
  };
  struct Row {
    std::uint32_t firstCell = 0;
    std::uint32_t cellCount = 0;
    std::uint32_t line = 0;  // Counted from 1, within the batch.
  };
  // Why the rows stop short.
  struct Fault {
    std::uint32_t line = 0;
    std::string message;
  };
  // Readable bytes after the last cell, so that any cell can be loaded as a machine word.
  static constexpr std::size_t kPadding = 8;

  std::string bytes;
  std::vector<Cell> cells;
  std::vector<Row> rows;
  std::uint32_t lineCount = 0;  // How far the next batch's line numbers are shifted.
  std::size_t absentCells = 0;  // Among `cells`: those that only fill a gap.
  std::optional<Fault> fault;

  // Empty past the end of the row.
  std::string_view cell(const Row& row, std::size_t column) const {
    const Cell place = column < row.cellCount ? cells[row.firstCell + column] : Cell();
    return {bytes.data() + place.offset, place.size};
  }
  // The row's length without blank cells at its end.
  std::size_t usedWidth(const Row& row) const;
  std::size_t filledCells(const Row& row) const;
};

}  // namespace greenline
