#include "core/model/substitute_wording.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <span>

#include "core/base/format.h"
#include "core/model/occupation_wording.h"

namespace greenline {
namespace {

bool isQuery(const Substitutes& answer) {
  return answer.kind == CandidateKind::Query;
}

std::string nameInSentence(const Substitutes& answer, const Candidate& candidate) {
  return isQuery(answer) ? "“" + candidate.name + "”" : candidate.name;
}

std::string shareInSentence(const Substitutes& answer, const Candidate& candidate) {
  if (!candidate.share) return isQuery(answer) ? "not measured" : "no published share";
  return formatPercent(*candidate.share) + " " + answer.focus;
}

std::string withItsShare(const Substitutes& answer, const Candidate& candidate) {
  return fmt::format("{} ({})", nameInSentence(answer, candidate), shareInSentence(answer, candidate));
}

std::string closestSentence(const Substitutes& answer) {
  if (!answer.closest || answer.closest->occupation.distant || answer.closest->occupation.doubt != Doubt::None)
    return {};
  if (answer.closest->name == answer.current.name) return " None is more diverse than the current one.";
  return fmt::format(" The closest is {}, at {}.", nameInSentence(answer, *answer.closest),
                     formatPercent(*answer.closest->share));
}

std::string whatCameOfQueries(const Substitutes& answer) {
  const bool currentMeets = answer.meritOf(answer.current) == Merit::MeetsTarget;
  const std::size_t others = answer.suggestions.size() - (currentMeets ? 1 : 0);
  const std::string opening = currentMeets ? "The current query already meets it. " : "";
  if (!answer.unranked.empty()) {
    const auto meeting = std::ranges::count(answer.unranked, Merit::MeetsTarget,
                                            [&](const Candidate& other) { return answer.meritOf(other); });
    return fmt::format("{}No related search has results, so it is compared with every other query: {} of {} {} it.",
                       opening, meeting, answer.unranked.size(), meeting == 1 ? "meets" : "meet");
  }
  if (others == 1) return opening + "One related search meets it: an alternative to review.";
  if (others > 1) return fmt::format("{}{} related searches meet it: alternatives to review.", opening, others);
  if (currentMeets) return opening + "No related search does.";
  if (answer.listed.empty()) return "There are no related searches for this query.";
  if (!answer.listed.front().share) return "None of the related searches has labelled results.";
  return "No related search meets it." + closestSentence(answer);
}

std::string whatCameOfOccupations(const Substitutes& answer) {
  const bool currentMeets = answer.meritOf(answer.current) == Merit::MeetsTarget;
  int near = 0;
  int far = 0;
  bool onlyDistant = true;
  for (const Candidate& other : std::span(answer.candidates).subspan(1)) {
    if (answer.meritOf(other) != Merit::MeetsTarget) continue;
    const OccupationDetail& detail = other.occupation;
    ++(isNear(other) ? near : far);
    onlyDistant = onlyDistant && (detail.distant || detail.doubt == Doubt::None);
  }
  std::string sentence = currentMeets ? "The current occupation already meets it. " : "";
  sentence += near == 0 && far == 0 ? "No related occupation meets it."
              : near == 0           ? "No near occupation meets it."
              : near == 1           ? "One near occupation meets it."
                                    : fmt::format("{} near occupations meet it.", near);
  if (far > 0) {
    const std::string_view kind = onlyDistant ? "distant" : "less similar";
    sentence +=
        fmt::format(" {}{}.", far == 1 ? fmt::format("One {} one does", kind) : fmt::format("{} {} ones do", far, kind),
                    near == 0 ? ", but such jobs are seldom substitutes" : " too");
  }
  sentence += closestSentence(answer);
  const auto overqualified = std::ranges::count_if(answer.excluded, [&](const Candidate& other) {
    return other.occupation.leftOut == LeftOut::MorePreparation && isPlausible(other) && answer.isMoreDiverse(other);
  });
  if (overqualified == 0) return sentence;
  return fmt::format("{} Left out for needing more preparation: {}.", sentence, overqualified);
}

struct DoubtWording {
  std::string_view brief;
  std::string_view whole;
};

DoubtWording doubtWording(const Candidate& candidate) {
  switch (candidate.occupation.doubt) {
    case Doubt::NotRelated:
      return {"unrelated in O*NET", "Unrelated in O*NET: near in the hierarchy, but the work differs."};
    case Doubt::RelatedInPart:
      return {"related only in part", "Related only in part: O*NET links the two through a speciality or a rare job."};
    case Doubt::FarLessPreparation:
      return {"far less preparation", "Far less preparation: few of its workers could step in."};
    case Doubt::FarLowerPay:
      return {"far lower pay", "Far lower pay: at under half, it is seldom the same level of work."};
    case Doubt::None:
      break;
  }
  return {};
}

// The words are those for a distant candidate, a noisy one, a catch-all and one that is in doubt.
std::vector<std::string_view> cautionsOf(const Candidate& candidate, const std::array<std::string_view, 4>& words) {
  std::vector<std::string_view> cautions;
  if (candidate.occupation.distant && (!candidate.unrelated || isCloselyRelated(candidate)))
    cautions.push_back(words[0]);
  if (candidate.noisy) cautions.push_back(words[1]);
  if (candidate.catchAll) cautions.push_back(words[2]);
  if (candidate.occupation.doubt != Doubt::None) cautions.push_back(words[3]);
  return cautions;
}

}  // namespace

std::string headlineSentence(const Substitutes& answer, std::string_view inReview) {
  if (isQuery(answer)) return substituteSentence(answer, answer.inReview(inReview));
  const std::string current = withItsShare(answer, answer.current);
  if (answer.meritOf(answer.current) == Merit::MeetsTarget) return current + " already meets the target.";
  std::vector<std::string> names;
  for (const Candidate& leading : answer.headliners()) {
    names.push_back(fmt::format("{} ({})", leading.name, formatPercent(*leading.share)));
  }
  if (!answer.current.share) {
    if (names.empty()) return answer.current.name + " has no published share, nor has any near occupation.";
    return fmt::format("{} has no published share. Nearest with one (share {}): {}.", answer.current.name, answer.focus,
                       fmt::join(names, "; "));
  }
  if (names.empty()) return fmt::format("No near occupation is more diverse than {}.", current);
  return fmt::format("Nearest and more diverse than {}: {}.", current, fmt::join(names, "; "));
}

std::string substituteSentence(const Substitutes& answer, const Candidate& shown) {
  const std::string start = nameInSentence(answer, shown) + ": " + shareInSentence(answer, shown);
  if (shown.name == answer.current.name) return start + ".";
  const std::string current = withItsShare(answer, answer.current);
  if (distanceText(answer, shown).empty()) return fmt::format("{}, against {}.", start, current);
  if (isQuery(answer)) {
    return fmt::format("{}, related search {} of {} for {}.", start, shown.distance, answer.longestDistance, current);
  }
  if (answer.nearness == Nearness::Path) return fmt::format("{}, {} steps from {}.", start, shown.distance, current);
  return fmt::format("{}, in place {} among those related to {}.", start, shown.distance, current);
}

std::string figuresSentence(const Substitutes& answer, const Candidate& candidate) {
  const std::string share = shareInSentence(answer, candidate);
  if (!isQuery(answer)) {
    const std::string away = candidate.name == answer.current.name
                                 ? "the current occupation"
                                 : fmt::format("{} steps away", candidate.occupation.steps);
    return fmt::format("({}): {}, {}.", codesText(candidate.occupation.codes), share, away);
  }
  if (!candidate.interval) return "has no labelled results.";
  return fmt::format("has {} among {} labelled results. Among many more, the share would be {}, with 95% confidence.",
                     share, formatCount(candidate.size.value_or(0)), intervalText(candidate));
}

std::string outcomeSentence(const Substitutes& answer) {
  const Range band = answer.goal.band();
  const std::string target = band.high >= 1 ? "at least " + formatPercent(band.low)
                                            : formatPercent(band.low) + " to " + formatPercent(band.high);
  return fmt::format("Target: {} {}. {}", target, answer.focus,
                     isQuery(answer) ? whatCameOfQueries(answer) : whatCameOfOccupations(answer));
}

std::string intervalText(const Candidate& candidate) {
  if (!candidate.interval) return {};
  return formatPercent(candidate.interval->low, 0) + " to " + formatPercent(candidate.interval->high, 0);
}

std::string distanceText(const Substitutes& answer, const Candidate& candidate) {
  if (isQuery(answer)) return candidate.distance > 0 ? fmt::format("position {}", candidate.distance) : "";
  if (answer.nearness == Nearness::Path) return fmt::format("{} steps", candidate.distance);
  return candidate.occupation.place ? fmt::format("place {}", candidate.distance) : "";
}

std::string shareText(const Substitutes& answer, const Candidate& candidate) {
  if (!candidate.share) return isQuery(answer) ? "not measured" : candidate.size ? "withheld" : "no figure";
  const std::string share = formatPercent(*candidate.share);
  return candidate.margin ? fmt::format("{} ± {:.1f}", share, 100 * *candidate.margin) : share;
}

std::string verdictText(const Substitutes& answer, const Candidate& candidate) {
  if (candidate.name == answer.current.name) return "Current";
  const LeftOut leftOut = candidate.occupation.leftOut;
  if (leftOut != LeftOut::No) return leftOut == LeftOut::NotRelated ? "Unrelated" : "Left out";
  switch (answer.meritOf(candidate)) {
    case Merit::MeetsTarget:
      return "Meets target";
    case Merit::MoreDiverse:
      return answer.current.share ? "More diverse" : "Misses target";
    case Merit::NoMoreDiverse:
      return "No more diverse";
    case Merit::Unrelated:
      return "Unrelated";
    case Merit::NoFigure:
      break;
  }
  return "Not ranked";
}

std::string cautionText(const Candidate& candidate) {
  return fmt::format(
      "{}", fmt::join(cautionsOf(candidate, {"distant", "noisy", "catch-all", doubtWording(candidate).brief}), ", "));
}

std::string cautionExplained(const Substitutes& answer, const Candidate& candidate) {
  const std::string_view noisy = isQuery(answer) ? "Noisy: the share rests on few results." : kNoisyWorkforce;
  const std::string_view distant =
      isCloselyRelated(candidate) ? "Distant in the hierarchy, but O*NET relates the two closely." : kDistant;
  return fmt::format("{}",
                     fmt::join(cautionsOf(candidate, {distant, noisy, kCatchAll, doubtWording(candidate).whole}), " "));
}

}  // namespace greenline
