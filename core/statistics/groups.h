#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

namespace greenline {

// The four-fifths rule of thumb is a point of reference, and decides nothing.
inline constexpr double kImpactBenchmark = 0.8;

// Describes one group under one rule. The ratio and the tests compare it with the reference group.
struct GroupFigures {
  std::string name;
  bool inFocus = false;
  double applicants = 0;
  double selected = 0;
  double rate = 0;
  bool small = false;                 // A small group is under kSmallGroupShare of the pool.
  bool reference = false;             // The reference has the highest rate among the groups that are not small.
  std::optional<double> impactRatio;  // This is unset when the reference's rate is 0.
  std::optional<double> z;            // Both tests are unset unless the figures count whole people.
  std::optional<double> pFisher;

  bool belowBenchmark() const;
};

// Fills in everything after `selected`. `countsPeople` is false for survey weights and for probabilities.
std::vector<GroupFigures> compareGroups(std::vector<GroupFigures> groups, bool countsPeople);

// Names a group that does worse under an alternative.
struct Harm {
  std::size_t group = 0;  // This is its place in both lists.
  std::string warning;    // This is a sentence for the user.
};

// Lists each group but the largest that loses places, or whose ratio falls and ends below the benchmark. The worst
// comes first.
std::vector<Harm> harmedGroups(const std::vector<GroupFigures>& before, const std::vector<GroupFigures>& after);

}  // namespace greenline
