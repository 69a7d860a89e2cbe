#pragma once

#include <array>
#include <cstddef>
#include <span>
#include <vector>

namespace greenline {

// A tally holds sums over the rows that a rule selects, none of which a row can lower. Its first parts divide the
// selected mass between them, and constraints add their own parts after those.
using Tally = std::span<const double>;

inline constexpr std::size_t kBaseParts = 4;
using BaseTally = std::array<double, kBaseParts>;

inline double selectedOf(Tally tally) {
  return (tally[0] + tally[1]) + (tally[2] + tally[3]);
}

// Every tally of some set of rules lies between these two, part by part.
struct TallyRange {
  Tally least;
  Tally most;
};

// The sum of factor * part is at least `least`. Every goal and constraint reaches the search in this form.
struct Inequality {
  struct Term {
    std::size_t part = 0;
    double factor = 0;
  };
  std::vector<Term> terms;
  double least = 0;

  // Allows for rounding in the factors, so that a tally exactly on the edge holds.
  bool holds(Tally tally) const { return mayHold({tally, tally}); }
  bool mayHold(const TallyRange& range) const;
  bool alwaysHolds(const TallyRange& range) const { return mayHold({range.most, range.least}); }
};

Inequality onBaseParts(const BaseTally& factors, double least);

}  // namespace greenline
