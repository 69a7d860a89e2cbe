#pragma once

#include <bit>
#include <cstdint>
#include <vector>

#include "core/disclosure/row_set.h"

namespace greenline {

// Counts the people of any set of rows, cell by cell. It keeps ready totals for every 64 rows, so a report can afford
// hundreds of counts on millions of rows. With survey weights a row is one person; otherwise a weight counts people.
// Once it is made, any thread may use it.
class CellCounter {
 public:
  struct Count {
    double people = 0;
    double mass = 0;
  };

  // The rows of one part lie in two cells, by whether they are in the focus group.
  static std::size_t cellOf(std::size_t part, bool inFocus) { return 2 * part + (inFocus ? 1 : 0); }

  // A row whose part is `parts` is not counted at all. The pool must outlive this object.
  CellCounter(const Pool& pool, const std::vector<std::uint32_t>& partOfRow, std::size_t parts);

  const RowSet& countedRows() const { return counted_; }
  std::vector<Count> count(const RowSet& rows) const;

  // Counts the people in the rows that wordAt(index) gives, but stops once there are enough.
  template <typename WordAt>
  double peopleUpTo(double enough, const WordAt& wordAt) const {
    double people = 0;
    for (std::size_t at = 0; at < counted_.size() && people < enough; ++at) {
      for (std::uint64_t word = counted_[at] & wordAt(at); word != 0; word &= word - 1) {
        people += peopleOf(at * kRowsPerWord + std::countr_zero(word));
      }
    }
    return people;
  }

 private:
  // A piece holds those of one word's rows that lie in one cell.
  struct Piece {
    std::uint32_t word = 0;
    std::uint32_t cell = 0;
    std::uint64_t rows = 0;
    Count total;
  };

  double peopleOf(std::size_t row) const { return pool_.weightKind == WeightKind::Survey ? 1 : pool_.weight(row); }
  Count countOf(std::size_t row, bool inFocus) const;

  const Pool& pool_;
  std::size_t cells_;
  RowSet counted_;
  std::vector<Piece> pieces_;
};

}  // namespace greenline
