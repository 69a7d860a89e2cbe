#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "core/base/monitor.h"
#include "core/rule/tree.h"

namespace greenline {

// Says who may compete for places, and for how many people each row stands.
struct Competition {
  static constexpr double kAbsent = -1;

  std::vector<double> weights;  // With none, every row counts once.
  double partOfWhole = 1;       // A number of places shrinks by this on a part of the rows.
};

struct Placing {
  std::vector<std::uint8_t> taken;
  double addedByTies = 0;           // This many are taken beyond the places, for tying with the last.
  std::optional<double> lastScore;  // This is the first score of the last one taken, where all compete together.
};

// A percentage of people that falls short of a whole number by less than this is that number.
inline constexpr double kPercentSlack = 1e-7;

// `scores` has the results of each score of the Top. `fieldOfRow` says among whom a row competes, and is negative for
// one that does not.
Placing takePlaces(const RuleNode& top, std::vector<std::vector<double>> scores, const std::vector<int>& fieldOfRow,
                   const Competition& competition, const Monitor& monitor);

}  // namespace greenline
