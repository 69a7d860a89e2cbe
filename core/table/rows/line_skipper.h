#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <vector>

#include "core/table/cells/contents.h"
#include "core/table/rows/row_batch.h"

namespace greenline {

// Takes the lines that ReadOptions::skippedLines names out of a file's batches, and records in `contents` what it did.
class LineSkipper {
 public:
  explicit LineSkipper(Table::Contents& contents);

  // Batches come in the order of the file, and one may come twice. Says whether a row was taken out.
  bool dropFrom(RowBatch& batch, std::size_t linesBefore);
  // Call after the last batch, for the lines that the file did not reach.
  void finish();

 private:
  bool dropLine(RowBatch& batch, std::size_t linesBefore, const SkippedLine& wanted);
  void noteKept(const SkippedLine& wanted, const std::string& reason);

  Table::Contents& contents_;
  std::vector<SkippedLine> pending_;  // The next one is last.
};

// Says whether something other than the lines that were dropped, which are in order, lies between two lines.
bool hasGapBetween(std::size_t upper, std::size_t lower, std::span<const SkippedLine> dropped);

}  // namespace greenline
