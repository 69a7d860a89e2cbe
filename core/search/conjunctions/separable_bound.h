#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "core/search/conjunctions/box_histogram.h"

namespace greenline {

// This holds one bit per bin, for each binned axis of a histogram.
using BinSets = std::array<std::uint32_t, kMaxAxes>;
static_assert(kBins <= 32);

// Bounds a weighted sum of the tally over all rules of a box, from the box's histogram.
//
// The sum splits into one term per axis. A row that one axis alone decides counts exactly. A shared row counts, where
// it helps, whenever its own axis passes it, and where it hurts, never. The error is the mass of the shared rows, which
// falls with the square of the box's size.
class SeparableBound {
 public:
  SeparableBound(const BoxHistogram& histogram, std::size_t parts);

  BinSets everyBin() const;

  // Returns how far factors * tally can exceed `least` among the cuts in `bins`, which is negative if it falls short.
  // Takes out of `bins` those in which it falls short.
  double surplus(std::span<const double> factors, double least, BinSets& bins);

  // These say where the last surplus was found: a bin for each axis, and the tally imagined there.
  std::size_t bestBin(std::size_t index) const { return bestBins_[index]; }
  void bestTally(std::span<const double> factors, std::span<double> tally) const;

 private:
  const BoxHistogram& histogram_;
  std::size_t slots_;
  // For each part, axis and bin, these hold what a cut there selects for certain, and what it may select besides.
  std::vector<double> certain_;
  std::vector<double> possible_;
  std::vector<double> values_;
  std::array<std::size_t, kMaxAxes> bestBins_{};
};

}  // namespace greenline
