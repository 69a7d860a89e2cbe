#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "core/pool/figures.h"

namespace greenline {

// Decides which counts a report may print, one after another, remembering all that it has allowed.
//
// The pool is cut into cells. For each selection the guard keeps the blocks of cells whose counts a reader could work
// out by adding and subtracting what is printed, remainders included. A new count is allowed only if afterwards
//  - every block has at least `smallest` people selected, and as many not selected;
//  - so has every block of applicants that the selections' blocks together would give away;
//  - wherever two selections can be subtracted (one holds the other, say), they differ in each shared block by nobody
//    or by at least `smallest` people; and
//  - wherever one selection is the overlap of two others, the same goes for those in neither.
// With survey weights a row is one person; otherwise a weight counts people.
class DisclosureGuard {
 public:
  using Id = std::size_t;
  using Cells = std::vector<std::size_t>;

  // The rows of one part lie in two cells, by whether they are in the focus group.
  static std::size_t cellOf(std::size_t part, bool inFocus) { return 2 * part + (inFocus ? 1 : 0); }

  // A row whose part is `parts` is not counted at all. With `smallest` under 2, everything is allowed.
  DisclosureGuard(const Pool& pool, std::vector<std::uint32_t> partOfRow, std::size_t parts, int smallest);

  std::size_t cellCount() const { return everyone_.size(); }
  Cells focusCells() const;
  double peopleIn(const Cells& cells) const;

  // Allows nothing yet. Equal selections get one id.
  Id enter(const Selection& selection);

  // Whether enough people are on each side of it, whatever their groups. Allows nothing.
  bool splitsWidely(Id id) const;

  // Each says whether the figures may be printed, and if so takes it that they are.
  bool allowApplicants(const Cells& cells);
  // How many apply and are selected, in those cells and in all. With no cells, just the totals.
  bool allowSelected(Id id, const Cells& cells = {});
  // Kept, dropped and added, against the selection that was entered first.
  bool allowOverlap(Id id);

  // Some labels whose counts are known together, in sums of weights.
  struct Line {
    std::vector<std::size_t> labels;
    double applicants = 0;
    double selected = 0;
  };
  // The finest table by label that follows from what has been allowed.
  std::vector<Line> table(Id id, const std::vector<std::size_t>& labelOfCell) const;

 private:
  struct Count {
    double people = 0;
    double mass = 0;
  };
  using Blocks = std::vector<std::size_t>;  // Each cell's block.
  using Rows = std::vector<std::uint64_t>;  // One bit a row.

  struct Entry {
    Rows rows;
    std::vector<Count> selected;
    Blocks blocks;  // Empty until a count is allowed.
    bool overlapAllowed = false;
  };

  double peopleOf(std::size_t row) const;
  Entry count(const Selection& selection) const;
  bool isSmall(double people) const;
  bool isSmallButSomeone(double people) const;
  std::vector<double> peopleByBlock(const std::vector<Count>& counts, const Blocks& blocks) const;
  Blocks shared(const Blocks& first, const Blocks& second) const;
  bool hasNoSmallBlock(const std::vector<Count>& counts, const Blocks& blocks) const;
  bool hasLargeCells(const Entry& entry) const;
  bool differsSafely(const Entry& entry, const Entry& other) const;
  bool meetSafely(const Entry& first, const Entry& second, const Entry& overlap) const;
  bool agreesWithTheRest(const Entry& entry) const;
  double peopleInRows(const Rows& rows) const;

  const Pool& pool_;
  std::vector<std::uint32_t> partOfRow_;
  std::size_t parts_;
  int smallest_;
  Rows counted_;
  std::vector<Count> everyone_;
  Blocks applicantBlocks_;
  std::vector<Entry> entries_;
};

}  // namespace greenline
