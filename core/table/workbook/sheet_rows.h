#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "core/table/rows/row_feeder.h"

namespace greenline {

struct CellAddress {
  std::size_t column = 0;  // Columns count from 0.
  std::size_t row = 0;     // Rows count from 1.
};

// Only a merge's first column is filled, so its width does not matter.
struct Merge {
  CellAddress top;
  std::size_t lastRow = 0;
};

// Makes a table of one sheet's cells, for either kind of workbook.
class SheetRows {
 public:
  // `fills` come from mergesInData() of an earlier reading, because a sheet lists its merges after its rows.
  SheetRows(const std::string& name, const ReadOptions& options, const FileFormat& format, std::uint64_t packedSize,
            std::vector<Merge> fills, const Monitor& monitor);
  SheetRows(const SheetRows&) = delete;
  SheetRows& operator=(const SheetRows&) = delete;

  // Rows and columns come in rising order.
  void startRow(std::size_t row);
  void addCell(std::size_t column, std::string_view text);
  // This is for a text that the file holds once, however many cells show it.
  void addSharedCell(std::size_t column, std::string_view text);
  void endRow();

  void noteMerge(const Merge& merge);
  void noteHiddenRow(std::size_t row);
  void noteUncalculatedFormula();

  bool hasRows() const { return feeder_.hasRows(); }
  Table finish();
  // Returns the downward merges below the header, from the top. Call it after finish().
  std::vector<Merge> mergesInData() const;

 private:
  struct Fill {
    Merge merge;
    std::string text;
  };

  void fillBefore(std::size_t column);
  void countRepeated(std::size_t bytes);

  TableBuilder builder_;
  RowFeeder feeder_;
  std::uint64_t repeatableBytes_;
  std::size_t row_ = 0;
  bool rowHasCells_ = false;

  std::vector<Merge> merges_;
  const std::vector<Merge> fills_;
  std::size_t fillsStarted_ = 0;
  std::map<std::size_t, Fill> fillOfColumn_;
  std::map<std::size_t, Fill>::iterator nextFill_;

  std::size_t firstDataRow_ = 0;
  std::size_t filledCells_ = 0;
  std::size_t firstFilledRow_ = 0;
  std::size_t firstUncalculatedRow_ = 0;
  std::size_t firstHiddenRow_ = 0;
};

}  // namespace greenline
