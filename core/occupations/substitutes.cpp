#include "core/occupations/substitutes.h"

#include <fmt/format.h>

#include <algorithm>

#include "core/base/error.h"
#include "core/base/text.h"

namespace greenline {
namespace {

Candidate candidateFrom(const OccupationData& data, const Occupation& occupation, int group,
                        const std::vector<int>& distances) {
  const int longest = data.hierarchy.longestPath();
  Candidate candidate;
  candidate.name = occupation.name;
  candidate.share = occupation.shares[group];
  candidate.margin = occupation.margins[group];
  candidate.size = occupation.workers;
  candidate.distance = distances[std::ranges::min(occupation.leaves, {}, [&](int leaf) { return distances[leaf]; })];
  candidate.similarity = longest == 0 ? 1 : 1 - static_cast<double>(candidate.distance) / longest;
  candidate.unrelated = longest > 0 && candidate.distance == longest;
  candidate.noisy = data.workforce.isNoisy(occupation, group);
  candidate.catchAll = isCatchAll(occupation.name);
  return candidate;
}

Goal goalFor(const Workforce& workforce, int group, const GoalSpec& spec) {
  const std::optional<double> target = spec.target ? spec.target : workforce.defaultTarget(group);
  if (!target) {
    throw DataError(fmt::format(
        "The workforce table does not say how many of all workers are {}, so there is no default target. Set one.",
        workforce.groups()[group]));
  }
  return {spec, *target};
}

// A candidate that misses the target is of no use if it is farther away than one that meets it.
std::vector<Candidate> worthListing(const Ranking& ranking) {
  std::vector<Candidate> listed;
  for (const Candidate& candidate : std::span(ranking.candidates).subspan(1)) {
    const Merit merit = ranking.meritOf(candidate);
    const bool nearby = ranking.suggestions.empty() || candidate.distance <= ranking.suggestions.front().distance;
    if (merit == Merit::MeetsTarget || (merit == Merit::MoreDiverse && nearby)) listed.push_back(candidate);
  }
  return listed;
}

const std::vector<int>& leavesOf(const Workforce& workforce, std::string_view name) {
  return workforce.occupations()[workforce.find(name).value()].leaves;
}

bool liesUnder(const Hierarchy& hierarchy, int leaf, int entry) {
  while (leaf != entry && leaf != Hierarchy::kRoot) leaf = hierarchy[leaf].parent;
  return leaf == entry;
}

}  // namespace

Substitutes substituteOccupations(const OccupationData& data, const OccupationRequest& request) {
  const Workforce& workforce = data.workforce;
  const int group = workforce.group(request.focus);
  const Goal goal = goalFor(workforce, group, request.goal);
  const Occupation& current = workforce.occupations()[data.occupationCalled(request.occupation)];
  const std::vector<int> distances = data.hierarchy.distancesFrom(current.leaves);

  Substitutes answer;
  std::vector<Candidate> others;
  for (const Occupation& occupation : workforce.occupations()) {
    if (&occupation == &current) continue;
    Candidate other = candidateFrom(data, occupation, group, distances);
    if (other.share) other.diversity = goal.diversity(*other.share);
    const bool withinLimits = other.size.value_or(0) >= request.minWorkers &&
                              other.distance <= request.greatestDistance.value_or(other.distance);
    (withinLimits ? others : answer.excluded).push_back(std::move(other));
  }
  static_cast<Ranking&>(answer) =
      rankCandidates(candidateFrom(data, current, group, distances), std::move(others), goal);
  answer.focus = workforce.groups()[group];
  answer.longestDistance = data.hierarchy.longestPath();
  answer.credits = data.credits;
  answer.hashes = data.hashes;
  answer.notices = data.notices;
  if (!request.occupation.empty() && !sameName(request.occupation, current.name)) {
    answer.notices.push_back(fmt::format("\"{}\" is taken to mean \"{}\".", request.occupation, current.name));
  }
  answer.listed = worthListing(answer);
  return answer;
}

Substitutes substituteOccupations(const OccupationWork& work, const Monitor& monitor) {
  return substituteOccupations(OccupationData(work, monitor), work.request);
}

std::vector<EntryFigures> figuresOfEntries(const OccupationData& data, const Substitutes& answer) {
  const Workforce& workforce = data.workforce;
  const Hierarchy& hierarchy = data.hierarchy;
  const int group = workforce.group(answer.focus);
  const std::vector<int> distances = hierarchy.distancesFrom(leavesOf(workforce, answer.current.name));

  std::vector<EntryFigures> entries(hierarchy.size());
  for (int entry = 0; entry < hierarchy.size(); ++entry) {
    const std::vector<int>& under = workforce.under(entry);
    const WorkforceTotal total = workforce.total(entry, group);
    EntryFigures& figures = entries[entry];
    figures.workers = total.workers;
    figures.share = total.share;
    if (total.share) figures.diversity = answer.goal.diversity(*total.share);
    figures.distance = hierarchy.longestPath();
    figures.hasRow = std::ranges::any_of(under, [&](int index) { return workforce.occupations()[index].hasRow; });
    figures.catchAll = isCatchAll(hierarchy[entry].title);
    if (under.size() > 1) continue;
    const Occupation& only = workforce.occupations()[under.front()];
    figures.margin = only.margins[group];
    figures.noisy = workforce.isNoisy(only, group);
    figures.shared = !std::ranges::all_of(only.leaves, [&](int leaf) { return liesUnder(hierarchy, leaf, entry); });
  }

  // The root is its own parent, so both climbs end there at the latest.
  for (const int leaf : hierarchy.leavesUnder(Hierarchy::kRoot)) {
    for (int entry = leaf; entries[entry].distance > distances[leaf]; entry = hierarchy[entry].parent) {
      entries[entry].distance = distances[leaf];
    }
  }
  const auto pass = [&](const Candidate& candidate) {
    for (int entry : leavesOf(workforce, candidate.name)) {
      for (; !entries[entry].passes; entry = hierarchy[entry].parent) entries[entry].passes = true;
    }
  };
  pass(answer.current);
  std::ranges::for_each(answer.listed, pass);
  return entries;
}

std::vector<int> pathToSubstitute(const OccupationData& data, const Substitutes& answer, std::string_view name) {
  if (!data.workforce.find(name)) return {};
  return data.hierarchy.path(leavesOf(data.workforce, answer.current.name), leavesOf(data.workforce, name));
}

}  // namespace greenline
