#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "core/statistics/strata.h"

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
  bool small = false;      // A small group is under kSmallGroupShare of the pool.
  bool reference = false;  // Unless it is named, this has the highest rate among the groups that are not small.
  std::optional<double> impactRatio;  // This is unset when the reference's rate is 0.
  std::optional<double> z;            // Both tests are unset unless the figures count whole people.
  std::optional<double> pFisher;
  std::optional<double> pMid{};
  double shortfall = 0;  // So many more would be selected, had the group and the reference one rate.
  // This is for a rule and a reference that were fixed in advance. It is unset for the reference itself.
  std::optional<Range> ratioInterval{};
  std::optional<StratifiedTest> stratified{};
  // With survey weights, the applicants are worth this many independent people. The caller sets it.
  std::optional<double> effectiveApplicants{};

  bool belowBenchmark() const;
};

// Fills in everything after `selected`. `countsPeople` is false for survey weights and for probabilities.
std::vector<GroupFigures> compareGroups(std::vector<GroupFigures> groups, bool countsPeople);

struct GroupComparison {
  bool countsPeople = true;
  double confidence = 0.95;
  std::optional<std::size_t> reference{};  // This is a place in the list.
  std::optional<double> poolSize{};        // Give this if some of the pool are in none of the groups.
};
std::vector<GroupFigures> compareGroupsBy(const GroupComparison& comparison, std::vector<GroupFigures> groups);

// Warns if the reference reads as unknown, or has so few people that every ratio rests on chance, and is otherwise
// empty.
std::string referenceWarning(const std::vector<GroupFigures>& groups);

// Names a group that does worse under an alternative.
struct Harm {
  std::size_t group = 0;  // This is its place in both lists.
  std::string warning;    // This is a sentence for the user.
  std::string name{};
};

// Lists each group that loses places, or whose ratio falls and ends below the benchmark. The worst comes first, and the
// small groups last.
std::vector<Harm> harmedGroups(const std::vector<GroupFigures>& before, const std::vector<GroupFigures>& after,
                               const std::string& column = {});

}  // namespace greenline
