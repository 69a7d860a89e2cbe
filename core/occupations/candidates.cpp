#include "core/occupations/candidates.h"

#include <algorithm>

namespace greenline {
namespace {

// Two jobs in one smallest group are alike, whatever O*NET has room to list.
constexpr int kStepsToSibling = 2;
constexpr int kZonesFarApart = 2;

Doubt doubtOn(const OccupationDetail& detail, int other, int current, const OccupationData& data) {
  if (!detail.place && isDistantPath(detail.steps, data.hierarchy)) return Doubt::None;
  const std::optional<Pay> pay = data.wages ? data.wages->of(current) : std::nullopt;
  if (pay && pay->median && detail.pay && detail.pay->median && 2 * *detail.pay->median < *pay->median)
    return Doubt::FarLowerPay;
  if (!data.onet) return Doubt::None;
  const Onet& onet = *data.onet;
  const std::optional<int> zone = onet.jobZone(current);
  if (zone && detail.jobZone && *zone - *detail.jobZone >= kZonesFarApart) return Doubt::FarLessPreparation;
  if (detail.steps <= kStepsToSibling) return Doubt::None;
  if (onet.isRelatedInPart(current, other)) return Doubt::RelatedInPart;
  const bool knowsBoth = !onet.relatedTo(current).empty() && !onet.relatedTo(other).empty();
  return knowsBoth && !detail.place ? Doubt::NotRelated : Doubt::None;
}

OccupationDetail detailOf(int other, int current, const OccupationData& data, const std::vector<int>& distances) {
  const std::vector<int>& leaves = data.workforce.occupations()[other].leaves;
  OccupationDetail detail;
  for (const int leaf : leaves) detail.codes.push_back(data.hierarchy[leaf].code);
  detail.searchTitles = data.searchTitles[other];
  detail.steps = distances[std::ranges::min(leaves, {}, [&](int leaf) { return distances[leaf]; })];
  if (data.wages) detail.pay = data.wages->of(other);
  if (!data.onet) return detail;
  detail.jobZone = data.onet->jobZone(other);
  if (other == current) return detail;
  const std::map<int, int>& related = data.onet->relatedTo(current);
  if (const auto found = related.find(other); found != related.end()) detail.place = found->second;
  detail.skills = data.onet->skills().contrast(current, other);
  detail.knowledge = data.onet->knowledge().contrast(current, other);
  return detail;
}

void measureByPath(Candidate& candidate, const Hierarchy& hierarchy) {
  const int longest = hierarchy.longestPath();
  candidate.distance = candidate.occupation.steps;
  candidate.similarity = longest == 0 ? 1 : 1 - static_cast<double>(candidate.distance) / longest;
  candidate.unrelated = longest > 0 && candidate.distance == longest;
  candidate.occupation.distant = isDistantPath(candidate.distance, hierarchy);
}

void measureByPlace(Candidate& candidate, bool isCurrent) {
  candidate.distance = isCurrent ? 0 : candidate.occupation.place.value_or(Onet::kPlaceOfUnrelated);
  candidate.similarity = 1 - static_cast<double>(candidate.distance) / Onet::kPlaceOfUnrelated;
  candidate.unrelated = candidate.distance == Onet::kPlaceOfUnrelated;
  candidate.occupation.distant = candidate.distance > kLastPrimaryPlace;
}

LeftOut limitOn(const Candidate& candidate, const OccupationRequest& request, std::optional<int> currentZone) {
  const OccupationDetail& detail = candidate.occupation;
  if (request.nearness == Nearness::Related && !detail.place) return LeftOut::NotRelated;
  if (detail.steps > request.greatestDistance.value_or(detail.steps)) return LeftOut::TooFar;
  if (candidate.size.value_or(0) < request.minWorkers) return LeftOut::TooFewWorkers;
  // An occupation that O*NET has not graded stays in, since nothing is known against it.
  if (request.noMorePreparation && currentZone && detail.jobZone > currentZone) return LeftOut::MorePreparation;
  return LeftOut::No;
}

}  // namespace

bool isDistantPath(int steps, const Hierarchy& hierarchy) {
  return steps > 0 && 4 * steps >= 3 * hierarchy.longestPath();
}

std::vector<Candidate> candidatesAround(int current, const OccupationData& data, const OccupationRequest& request) {
  const std::vector<Occupation>& occupations = data.workforce.occupations();
  const int group = data.workforce.group(request.focus);
  const std::vector<int> distances = data.hierarchy.distancesFrom(occupations[current].leaves);
  const std::optional<int> currentZone = data.onet ? data.onet->jobZone(current) : std::nullopt;
  std::vector<Candidate> candidates(occupations.size());
  for (int index = 0; index < std::ssize(occupations); ++index) {
    const Occupation& occupation = occupations[index];
    Candidate& candidate = candidates[index];
    candidate.name = occupation.name;
    candidate.share = occupation.shares[group];
    candidate.margin = occupation.margins[group];
    candidate.size = occupation.workers;
    candidate.noisy = data.workforce.isNoisy(occupation, group);
    candidate.catchAll = isCatchAll(occupation.name);
    candidate.occupation = detailOf(index, current, data, distances);
    if (index != current) candidate.occupation.doubt = doubtOn(candidate.occupation, index, current, data);
    if (request.nearness == Nearness::Path) {
      measureByPath(candidate, data.hierarchy);
    } else {
      measureByPlace(candidate, index == current);
    }
    if (index != current) candidate.occupation.leftOut = limitOn(candidate, request, currentZone);
  }
  return candidates;
}

}  // namespace greenline
