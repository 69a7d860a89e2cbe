#pragma once

#include <array>
#include <cstddef>
#include <span>
#include <vector>

namespace greenline {

// Sums over the selected rows, none of which a row can lower. Every tally starts with these four parts;
// constraints add their own after them.
enum TallyPart : std::size_t { KeptFocus, KeptOther, AddedFocus, AddedOther, BaseParts };

using Tally = std::span<const double>;
using BaseTally = std::array<double, BaseParts>;

inline double keptOf(Tally tally) {
  return tally[KeptFocus] + tally[KeptOther];
}
inline double addedOf(Tally tally) {
  return tally[AddedFocus] + tally[AddedOther];
}
inline double focusOf(Tally tally) {
  return tally[KeptFocus] + tally[AddedFocus];
}
inline double otherOf(Tally tally) {
  return tally[KeptOther] + tally[AddedOther];
}
inline double selectedOf(Tally tally) {
  return keptOf(tally) + addedOf(tally);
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
Inequality shareAtLeast(double share);
Inequality shareAtMost(double share);

}  // namespace greenline
