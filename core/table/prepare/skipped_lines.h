#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "core/table/table.h"

// A line that is left out of one file is left out of another only if it opens with the same words. So an opening is
// kept only where it cannot be an applicant's: it has no digit, and no remaining row has it.
namespace greenline {

// Returns the source with the rows of its table left out, each from the file that it came from.
DataSource withoutRows(DataSource source, const Table& table, std::span<const std::size_t> rows);

// Returns the lines that the table's first file left out, each with its opening if that can be kept.
std::vector<SkippedLine> skippedLinesOf(const Table& table);

// Adds to the options those of the lines that can be looked for in another file.
ReadOptions withRepeatedLines(ReadOptions options, std::span<const SkippedLine> lines);

}  // namespace greenline
