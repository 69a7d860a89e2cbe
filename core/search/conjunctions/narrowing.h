#pragma once

#include <array>
#include <optional>

#include "core/search/conjunctions/separable_bound.h"

namespace greenline {

// The weights of the first few inequalities in the best mix found, from which a smaller box starts.
using Multipliers = std::array<double, 8>;

struct Narrowed {
  BinSets bins{};                                 // No rule outside these reaches the aim.
  std::array<std::size_t, kMaxAxes> promising{};  // For each binned axis, the bin that looks best.
  Multipliers multipliers{};
};

// Rules out what it can of a box, given its histogram. A rule that satisfies several inequalities satisfies any mix of
// them (a Lagrangian), so a mix that the separable bound cannot reach disposes of them all.
class BoxNarrower {
 public:
  BoxNarrower(const Problem& problem, const BoxHistogram& histogram);

  // Empty if no rule of the box can reach the aim within the constraints.
  std::optional<Narrowed> narrow(const Grades& aim, const Multipliers& start);

 private:
  // An inequality that some tallies of the box fail, with the scale that makes its slack range over about 1.
  struct Active {
    const Inequality* inequality;
    std::size_t position;
    double scale;
  };

  bool activate(const Inequality& inequality, std::size_t position);
  double tryMix(BinSets& bins);

  const Problem& problem_;
  const BoxHistogram& histogram_;
  SeparableBound bound_;
  std::vector<Active> active_;
  std::vector<double> mix_;
  std::vector<double> factors_;
  std::vector<double> tally_;
  std::vector<double> slacks_;  // Of each active inequality, at the best tally of each mix tried.
};

}  // namespace greenline
