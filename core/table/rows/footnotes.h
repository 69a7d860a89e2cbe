#pragma once

#include <cstddef>
#include <span>

#include "core/table/cells/contents.h"

namespace greenline {

inline constexpr std::size_t kMostNoteRows = 100;

// Counts how many of the last rows are notes or totals under the table. In doubt a row is data.
std::size_t countNoteRows(std::span<const Column> columns, const LineIndex& lines,
                          std::span<const SkippedLine> dropped);

}  // namespace greenline
