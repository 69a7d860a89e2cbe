#include "core/disclosure/cell_counter.h"

namespace greenline {
namespace {

void addTo(CellCounter::Count& sum, const CellCounter::Count& more) {
  sum.people += more.people;
  sum.mass += more.mass;
}

}  // namespace

CellCounter::CellCounter(const Pool& pool, const std::vector<std::uint32_t>& partOfRow, std::size_t parts)
    : pool_(pool), cells_(2 * parts), counted_((pool.size() + kRowsPerWord - 1) / kRowsPerWord) {
  std::vector<std::size_t> latestPiece(cells_, SIZE_MAX);
  for (std::size_t row = 0; row < pool.size(); ++row) {
    if (partOfRow[row] == parts || pool.mass(row) == 0) continue;
    const auto word = static_cast<std::uint32_t>(row / kRowsPerWord);
    const std::uint64_t bit = std::uint64_t{1} << (row % kRowsPerWord);
    counted_[word] |= bit;
    for (const bool inFocus : {true, false}) {
      const Count own = countOf(row, inFocus);
      if (own.mass == 0) continue;
      const std::size_t cell = cellOf(partOfRow[row], inFocus);
      std::size_t& piece = latestPiece[cell];
      if (piece == SIZE_MAX || pieces_[piece].word != word) {
        piece = pieces_.size();
        pieces_.push_back({word, static_cast<std::uint32_t>(cell)});
      }
      pieces_[piece].rows |= bit;
      addTo(pieces_[piece].total, own);
    }
  }
}

CellCounter::Count CellCounter::countOf(std::size_t row, bool inFocus) const {
  const double mass = inFocus ? pool_.focusMass(row) : pool_.mass(row) - pool_.focusMass(row);
  return {peopleOf(row) * (mass / pool_.mass(row)), mass};
}

std::vector<CellCounter::Count> CellCounter::count(const RowSet& rows) const {
  const bool rowsAreAlike = pool_.masses.empty() && pool_.focusMasses.empty();
  std::vector<Count> counts(cells_);
  for (const Piece& piece : pieces_) {
    std::uint64_t chosen = rows[piece.word] & piece.rows;
    if (chosen == piece.rows) {
      addTo(counts[piece.cell], piece.total);
    } else if (chosen != 0 && rowsAreAlike) {
      const double people = std::popcount(chosen);
      addTo(counts[piece.cell], {people, people * pool_.massPerWeight});
    } else {
      for (; chosen != 0; chosen &= chosen - 1) {
        addTo(counts[piece.cell], countOf(piece.word * kRowsPerWord + std::countr_zero(chosen), piece.cell % 2 == 1));
      }
    }
  }
  return counts;
}

}  // namespace greenline
