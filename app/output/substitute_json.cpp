#include "app/output/substitute_json.h"

#include "core/model/occupation_wording.h"

namespace greenline {
namespace {

Json wholeOrNull(std::optional<double> count) {
  return count ? countJson(*count) : Json();
}

Json needsJson(const std::optional<NeedsContrast>& needs) {
  return needs ? Json{{"more", needs->more}, {"less", needs->less}} : Json();
}

Json doubtJson(Doubt doubt) {
  switch (doubt) {
    case Doubt::NotRelated:
      return "not_related";
    case Doubt::RelatedInPart:
      return "related_in_part";
    case Doubt::FarLessPreparation:
      return "far_less_preparation";
    case Doubt::FarLowerPay:
      return "far_lower_pay";
    case Doubt::None:
      break;
  }
  return {};
}

void addOccupationFields(Json& entry, const Substitutes& answer, const Candidate& candidate) {
  const OccupationDetail& detail = candidate.occupation;
  entry["catch_all"] = candidate.catchAll;
  entry["margin"] = optionalJson(candidate.margin);
  entry["codes"] = detail.codes;
  entry["distant"] = detail.distant;
  if (answer.hasOnet || answer.hasPay) entry["doubt"] = doubtJson(detail.doubt);
  if (answer.hasOnet) {
    entry["place"] = wholeOrNull(detail.place);
    entry["job_zone"] = wholeOrNull(detail.jobZone);
    entry["skills"] = needsJson(detail.skills);
    entry["knowledge"] = needsJson(detail.knowledge);
  }
  if (answer.hasPay) {
    entry["pay"] = wholeOrNull(detail.pay ? detail.pay->median : std::nullopt);
    entry["pay_approximate"] = detail.pay && detail.pay->approximate;
    entry["pay_difference"] = wholeOrNull(payDifference(answer, candidate));
  }
}

}  // namespace

Json candidateJson(const Substitutes& answer, const Candidate& candidate) {
  const bool query = answer.kind == CandidateKind::Query;
  Json entry = withStanding({{"name", candidate.name}}, candidate);
  entry[query ? "position" : "distance"] = query ? candidate.distance : candidate.occupation.steps;
  entry[query ? "results" : "workers"] = wholeOrNull(candidate.size);
  entry["noisy"] = candidate.noisy;
  if (query) {
    entry["interval"] = intervalJson(candidate.interval);
  } else {
    addOccupationFields(entry, answer, candidate);
  }
  return entry;
}

Json searchPoolJson(const SearchPool& pool) {
  return {{"workers", wholeOrNull(pool.workers)},
          {"share", optionalJson(pool.share)},
          {"occupations", arrayJson(pool.members, [](const Candidate& member) { return member.name; })},
          {"without_figures", pool.unmeasured},
          {"search", pool.booleanSearch()}};
}

Json substitutesJson(const Substitutes& answer, const std::vector<std::string>& searchedWith) {
  const auto entryJson = [&](const Candidate& candidate) { return candidateJson(answer, candidate); };
  Json json = withAnswer({{"focus", answer.focus}}, answer, entryJson);
  json["alternatives"] = arrayJson(answer.listed, entryJson);
  if (answer.kind == CandidateKind::Query) {
    json["unranked"] = arrayJson(answer.unranked, [&](const Candidate& candidate) {
      Json entry = entryJson(candidate);
      entry["similarity"] = entry["position"] = Json();
      return entry;
    });
  } else {
    const SearchPool pool = searchPoolOf(answer, searchedWith);
    json["similarity_measure"] = nearnessName(answer.nearness);
    json["nearest"] = arrayJson(answer.nearest, entryJson);
    if (!searchedWith.empty()) json["pool"] = searchPoolJson(pool);
    json["best_additions"] = arrayJson(pool.bestAdditions, [](const PoolAddition& addition) {
      return Json{{"name", addition.name}, {"pool_share", addition.share}};
    });
  }
  json["sources"] = answer.credits;
  return json;
}

}  // namespace greenline
