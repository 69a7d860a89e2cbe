#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/table/data_source.h"
#include "core/table/rows/row_batch.h"

namespace greenline {

// The layout of a table is judged by this many of the file's first rows.
inline constexpr std::size_t kRowsSampled = 300;

struct Header {
  std::size_t line = 0;            // This is 0 if there is no header.
  std::vector<std::string> names;  // Each column has one, which is empty where the file gives none.
  std::size_t titleRows = 0;       // This many rows of the batch lie above the header.
  std::size_t firstDataRow = 0;
};

// Says whether the cell is a number or a date, as names seldom are.
bool isValue(std::string_view cell);
// Puts a name on one line, since spreadsheets wrap long ones.
std::string tidyName(std::string_view cell);

// Finds the names in a file's first rows. `line` is the user's choice, as in ReadOptions. Returns nothing if that line
// is empty.
std::optional<Header> findHeader(const RowBatch& head, std::optional<std::size_t> line,
                                 std::span<const SkippedLine> dropped);

}  // namespace greenline
