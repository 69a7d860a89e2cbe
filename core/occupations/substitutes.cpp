#include "core/occupations/substitutes.h"

#include <fmt/format.h>

#include <algorithm>
#include <set>
#include <tuple>

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/occupations/candidates.h"
#include "core/occupations/onet/onet_files.h"

namespace greenline {
namespace {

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

std::vector<Candidate> nearestOf(const Substitutes& answer) {
  std::vector<Candidate> nearest;
  std::set<std::string_view> listed;
  for (const Candidate& candidate : answer.listed) listed.insert(candidate.name);
  std::ranges::copy_if(std::span(answer.candidates).subspan(1), std::back_inserter(nearest), [&](const auto& other) {
    const bool near = isPlausible(other) || !other.occupation.distant;
    return listed.contains(other.name) || (near && answer.isMoreDiverse(other));
  });
  // Those that are seldom substitutes go last. Among equally near ones, O*NET's order decides.
  std::ranges::stable_sort(nearest, {}, [](const Candidate& other) {
    return std::tuple(!isNear(other), other.distance, other.catchAll,
                      other.occupation.place.value_or(Onet::kPlaceOfUnrelated));
  });
  return nearest;
}

void requireRelatedness(const OccupationData& data) {
  if (!data.onet) {
    throw UsageError(fmt::format(
        "Similarity by relatedness needs the O*NET database. Download it from {} and open it (--onet).", kOnetAddress));
  }
  if (!data.onet->hasRelated()) {
    throw DataError(fmt::format("This copy of O*NET has no table of related occupations. The whole database is at {}.",
                                kOnetAddress));
  }
}

}  // namespace

Substitutes substituteOccupations(const OccupationData& data, const OccupationRequest& request) {
  const Workforce& workforce = data.workforce;
  const bool byPlace = request.nearness == Nearness::Related;
  if (byPlace) requireRelatedness(data);
  const int group = workforce.group(request.focus);
  const Goal goal = goalFor(workforce, group, request.goal);
  const int index = data.occupationCalled(request.occupation);
  std::vector<Candidate> all = candidatesAround(index, data, request);
  Candidate current = std::move(all[index]);
  all.erase(all.begin() + index);

  Substitutes answer;
  std::vector<Candidate> others;
  for (Candidate& other : all) {
    if (other.share) other.diversity = goal.diversity(*other.share);
    (other.occupation.leftOut == LeftOut::No ? others : answer.excluded).push_back(std::move(other));
  }
  static_cast<Ranking&>(answer) = rankCandidates(std::move(current), std::move(others), goal);
  answer.focus = workforce.groups()[group];
  answer.nearness = request.nearness;
  answer.longestDistance = byPlace ? Onet::kPlaceOfUnrelated : data.hierarchy.longestPath();
  answer.hasOnet = data.onet.has_value();
  answer.hasPay = data.wages.has_value();
  answer.credits = data.credits;
  answer.hashes = data.hashes;
  answer.notices = data.notices;
  const std::string& name = answer.current.name;
  if (!request.occupation.empty() && !sameName(request.occupation, name)) {
    answer.notices.push_back(takenToMean(request.occupation, name));
  }
  if (byPlace && data.onet->relatedTo(index).empty()) {
    answer.notices.push_back(fmt::format("O*NET lists no related occupations for \"{}\". Go by steps instead.", name));
  }
  answer.listed = worthListing(answer);
  answer.nearest = nearestOf(answer);
  return answer;
}

Substitutes substituteOccupations(const OccupationWork& work, const Monitor& monitor) {
  return substituteOccupations(OccupationData(work, monitor), work.request);
}

}  // namespace greenline
