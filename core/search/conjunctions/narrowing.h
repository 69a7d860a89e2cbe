#pragma once

#include <array>
#include <optional>

#include "core/search/conjunctions/separable_bound.h"

namespace greenline {

// These are the weights of the first few inequalities in the best mix found, from which a smaller box starts.
using Multipliers = std::array<double, 8>;

struct Narrowed {
  BinSets bins{};                                 // No rule outside these reaches the aim.
  std::array<std::size_t, kMaxAxes> promising{};  // This gives the bin that looks best on each binned axis.
  Multipliers multipliers{};
};

// Rules out what it can of a box, given its histogram. A rule that satisfies several inequalities satisfies any mix of
// them (a Lagrangian), so a mix that the separable bound cannot reach disposes of them all. Each thread makes its own.
class BoxNarrower {
 public:
  BoxNarrower(const Problem& problem, const BoxHistogram& histogram);

  // Returns nothing if no rule of the box can reach the aim within the constraints.
  std::optional<Narrowed> narrow(const Grades& aim, const Multipliers& start);

 private:
  // Some tallies of the box fail this inequality. The scale makes its slack range over about 1.
  struct ActiveInequality {
    const Inequality* inequality;
    std::size_t position;
    double scale;
  };

  bool activate(const Inequality& inequality, std::size_t position);
  double tryMix(BinSets& bins);

  const Problem& problem_;
  const BoxHistogram& histogram_;
  SeparableBound bound_;
  std::vector<ActiveInequality> active_;
  std::vector<double> mix_;
  std::vector<double> factors_;
  std::vector<double> tally_;
  std::vector<double> slacks_;  // This holds each active inequality's slack at the best tally of each mix tried.
};

}  // namespace greenline
