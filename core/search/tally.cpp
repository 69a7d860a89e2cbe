#include "core/search/tally.h"

#include <cmath>

namespace greenline {

bool Inequality::mayHold(const TallyRange& range) const {
  constexpr double kRounding = 1e-13;
  double sum = 0;
  for (const Term& term : terms) {
    const double value = term.factor * (term.factor > 0 ? range.most : range.least)[term.part];
    sum += value + kRounding * std::abs(value);
  }
  return sum >= least;
}

Inequality onBaseParts(const BaseTally& factors, double least) {
  return {{{KeptFocus, factors[KeptFocus]},
           {KeptOther, factors[KeptOther]},
           {AddedFocus, factors[AddedFocus]},
           {AddedOther, factors[AddedOther]}},
          least};
}

Inequality shareAtLeast(double share) {
  return onBaseParts({1 - share, -share, 1 - share, -share}, 0);
}

Inequality shareAtMost(double share) {
  return onBaseParts({share - 1, share, share - 1, share}, 0);
}

}  // namespace greenline
