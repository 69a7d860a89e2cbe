#include "core/statistics/groups.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <tuple>

#include "core/base/format.h"
#include "core/request/names.h"
#include "core/request/request.h"
#include "core/table/advice/word_meanings.h"

namespace greenline {
namespace {

// A smaller fall would not show in a ratio printed with two decimals.
constexpr double kNoticeableFall = 0.01;

bool hasWholeCounts(const GroupFigures& group) {
  return group.applicants == std::floor(group.applicants) && group.selected == std::floor(group.selected);
}

SelectionCounts independentCounts(const GroupFigures& group) {
  const double people = group.effectiveApplicants.value_or(group.applicants);
  return {group.rate * people, people};
}

std::string harmWarning(const GroupFigures& before, const GroupFigures& after, const std::string& column) {
  std::string text = fmt::format("The group “{}” does worse: {} of {} selected", groupLabel(column, before.name),
                                 formatCount(after.selected), formatCount(after.applicants));
  if (after.selected < before.selected) text += ", down from " + formatCount(before.selected);
  if (before.impactRatio && after.impactRatio && formatRatio(*before.impactRatio) != formatRatio(*after.impactRatio)) {
    text +=
        fmt::format("; impact ratio from {} to {}", formatRatio(*before.impactRatio), formatRatio(*after.impactRatio));
  }
  return text + ".";
}

}  // namespace

bool GroupFigures::belowBenchmark() const {
  return impactRatio && gradeOf(std::min(1.0, *impactRatio)) < gradeOf(kImpactBenchmark);
}

std::vector<GroupFigures> compareGroups(std::vector<GroupFigures> groups, bool countsPeople) {
  return compareGroupsBy({countsPeople}, std::move(groups));
}

std::vector<GroupFigures> compareGroupsBy(const GroupComparison& comparison, std::vector<GroupFigures> groups) {
  if (groups.empty()) return groups;
  double pool = 0;
  for (const GroupFigures& group : groups) pool += group.applicants;
  pool = comparison.poolSize.value_or(pool);
  for (GroupFigures& group : groups) {
    group.rate = group.selected / group.applicants;
    group.small = gradeOf(group.applicants / pool) < gradeOf(kSmallGroupShare);
  }
  // If every group is small, the highest rate of all serves.
  GroupFigures& reference = comparison.reference ? groups.at(*comparison.reference)
                                                 : *std::ranges::max_element(groups, {}, [](const GroupFigures& group) {
                                                     return std::tuple(!group.small, group.rate, group.applicants);
                                                   });
  reference.reference = true;

  const bool testable = comparison.countsPeople && std::ranges::all_of(groups, hasWholeCounts);
  const SelectionCounts standard{reference.selected, reference.applicants};
  for (GroupFigures& group : groups) {
    if (reference.rate > 0) group.impactRatio = group.rate / reference.rate;
    if (!group.reference) {
      const double together = (group.selected + reference.selected) / (group.applicants + reference.applicants);
      group.shortfall = group.applicants * together - group.selected;
      if (group.impactRatio && (comparison.countsPeople || group.effectiveApplicants))
        group.ratioInterval =
            ratioInterval(independentCounts(group), independentCounts(reference), comparison.confidence);
    }
    if (!testable) continue;
    group.z = pooledZ({group.selected, group.applicants}, standard);
    const ExactTest test = group.reference ? ExactTest() : fisherExact({group.selected, group.applicants}, standard);
    group.pFisher = test.p;
    group.pMid = test.midP;
  }
  return groups;
}

std::string referenceWarning(const std::vector<GroupFigures>& groups) {
  constexpr double kFewPeople = 10;
  const auto reference = std::ranges::find_if(groups, &GroupFigures::reference);
  if (reference == groups.end() || groups.size() < 2) return {};
  if (readsAsUnknown(reference->name)) {
    return fmt::format(
        "The reference group, “{}”, reads as unknown, so a ratio against it says nothing about any real "
        "group. Recode it as missing, or choose another reference group (--recode or --reference).",
        reference->name);
  }
  if (independentCounts(*reference).applicants >= kFewPeople) return {};
  const std::string people = reference->effectiveApplicants ? "only a few respondents"
                             : reference->applicants == 1   ? "only one person"
                                                            : "only " + formatCount(reference->applicants) + " people";
  return fmt::format(
      "The reference group, “{}”, has {}, so every ratio against it is largely chance. Choose a larger one as the "
      "reference (--reference NAME).",
      reference->name, people);
}

std::vector<Harm> harmedGroups(const std::vector<GroupFigures>& before, const std::vector<GroupFigures>& after,
                               const std::string& column) {
  std::vector<Harm> harms;
  for (std::size_t at = 0; at < before.size(); ++at) {
    const bool fallsBehind =
        after[at].belowBenchmark() && *after[at].impactRatio <= before[at].impactRatio.value_or(0) - kNoticeableFall;
    if (after[at].selected < before[at].selected || fallsBehind) {
      harms.push_back({at, harmWarning(before[at], after[at], column), before[at].name});
    }
  }
  std::ranges::stable_sort(harms, {}, [&](const Harm& harm) {
    return std::pair(after[harm.group].small && !after[harm.group].inFocus,
                     after[harm.group].rate / before[harm.group].rate);
  });
  return harms;
}

}  // namespace greenline
