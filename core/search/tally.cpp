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
  return {{{0, factors[0]}, {1, factors[1]}, {2, factors[2]}, {3, factors[3]}}, least};
}

}  // namespace greenline
