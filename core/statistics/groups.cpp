#include "core/statistics/groups.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <tuple>

#include "core/base/format.h"
#include "core/request/request.h"
#include "core/statistics/two_by_two.h"

namespace greenline {
namespace {

// A smaller fall would not show in a ratio printed with two decimals.
constexpr double kNoticeableFall = 0.01;

bool hasWholeCounts(const GroupFigures& group) {
  return group.applicants == std::floor(group.applicants) && group.selected == std::floor(group.selected);
}

std::string harmWarning(const GroupFigures& before, const GroupFigures& after) {
  std::string text = fmt::format("The group “{}” does worse: {} of {} selected", before.name,
                                 formatCount(after.selected), formatCount(after.applicants));
  if (after.selected < before.selected) text += ", down from " + formatCount(before.selected);
  if (before.impactRatio && after.impactRatio) {
    text += fmt::format("; impact ratio from {:.2f} to {:.2f}", *before.impactRatio, *after.impactRatio);
  }
  return text + ".";
}

}  // namespace

bool GroupFigures::belowBenchmark() const {
  return impactRatio && gradeOf(std::min(1.0, *impactRatio)) < gradeOf(kImpactBenchmark);
}

std::vector<GroupFigures> compareGroups(std::vector<GroupFigures> groups, bool countsPeople) {
  if (groups.empty()) return groups;
  double pool = 0;
  for (const GroupFigures& group : groups) pool += group.applicants;
  for (GroupFigures& group : groups) {
    group.rate = group.selected / group.applicants;
    group.small = gradeOf(group.applicants / pool) < gradeOf(kSmallGroupShare);
  }
  // If every group is small, the highest rate of all serves.
  GroupFigures& reference = *std::ranges::max_element(
      groups, {}, [](const GroupFigures& group) { return std::tuple(!group.small, group.rate, group.applicants); });
  reference.reference = true;

  const bool testable = countsPeople && std::ranges::all_of(groups, hasWholeCounts);
  const SelectionCounts standard{reference.selected, reference.applicants};
  for (GroupFigures& group : groups) {
    if (reference.rate > 0) group.impactRatio = group.rate / reference.rate;
    if (!testable) continue;
    group.z = pooledZ({group.selected, group.applicants}, standard);
    group.pFisher = group.reference ? 1 : fisherExact({group.selected, group.applicants}, standard);
  }
  return groups;
}

std::vector<Harm> harmedGroups(const std::vector<GroupFigures>& before, const std::vector<GroupFigures>& after) {
  const auto largest = std::ranges::max_element(before, {}, &GroupFigures::applicants);
  std::vector<Harm> harms;
  for (std::size_t at = 0; at < before.size(); ++at) {
    if (&before[at] == &*largest) continue;
    const bool fallsBehind =
        after[at].belowBenchmark() && *after[at].impactRatio <= before[at].impactRatio.value_or(0) - kNoticeableFall;
    if (after[at].selected < before[at].selected || fallsBehind) {
      harms.push_back({at, harmWarning(before[at], after[at])});
    }
  }
  std::ranges::stable_sort(harms, {},
                           [&](const Harm& harm) { return after[harm.group].rate / before[harm.group].rate; });
  return harms;
}

}  // namespace greenline
