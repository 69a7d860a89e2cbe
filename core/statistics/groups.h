#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

namespace greenline {

// The four-fifths rule of thumb. It is a point of reference and decides nothing.
inline constexpr double kImpactBenchmark = 0.8;

// One group under one rule. Ratio and tests compare it with the reference group.
struct GroupFigures {
  std::string name;
  bool inFocus = false;
  double applicants = 0;
  double selected = 0;
  double rate = 0;
  bool small = false;                 // Under kSmallGroupShare of the pool.
  bool reference = false;             // The highest rate among the groups that are not small.
  std::optional<double> impactRatio;  // Unset when the reference's rate is 0.
  std::optional<double> z;            // Both tests are unset unless the figures count whole people.
  std::optional<double> pFisher;

  bool belowBenchmark() const;
};

// Fills in everything after `selected`. `countsPeople` is false for survey weights and for probabilities.
std::vector<GroupFigures> compareGroups(std::vector<GroupFigures> groups, bool countsPeople);

// A group that does worse under an alternative.
struct Harm {
  std::size_t group = 0;  // Its place in both lists.
  std::string warning;    // A sentence for the user.
};

// Each group but the largest that loses places, or whose ratio falls and ends below the benchmark. Worst first.
std::vector<Harm> harmedGroups(const std::vector<GroupFigures>& before, const std::vector<GroupFigures>& after);

}  // namespace greenline
