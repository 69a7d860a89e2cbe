#include "core/model/substitute_wording.h"

#include <fmt/format.h>

#include <algorithm>

#include "core/base/format.h"
#include "core/base/text.h"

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

std::string whatCameOfIt(const Substitutes& answer) {
  const bool currentMeets = answer.meritOf(answer.current) == Merit::MeetsTarget;
  const std::size_t others = answer.suggestions.size() - (currentMeets ? 1 : 0);
  const char* noun = isQuery(answer) ? "related search" : "related occupation";
  std::string counted = others == 0   ? fmt::format("No {} meets it.", noun)
                        : others == 1 ? fmt::format("One {} meets it: an alternative to review.", noun)
                                      : fmt::format("{} {}{} meet it: alternatives to review.", others, noun,
                                                    isQuery(answer) ? "es" : "s");
  if (currentMeets) {
    return fmt::format("The current {} already meets it. {}", isQuery(answer) ? "query" : "occupation",
                       others == 0 ? fmt::format("No {} does.", noun) : counted);
  }
  if (isQuery(answer) && answer.listed.empty()) return "There are no related searches for this query.";
  if (isQuery(answer) && !answer.listed.front().share) return "None of the related searches has labelled results.";
  if (!answer.closest) return counted;
  if (answer.closest->name == answer.current.name) return counted + " None is more diverse than the current one.";
  return fmt::format("{} The closest is {}, at {}.", counted, nameInSentence(answer, *answer.closest),
                     formatPercent(*answer.closest->share));
}

}  // namespace

std::string substituteSentence(const Substitutes& answer, const Candidate& shown) {
  const std::string start = nameInSentence(answer, shown) + ": " + shareInSentence(answer, shown);
  if (shown.name == answer.current.name) return start + ".";
  const std::string current =
      fmt::format("{} ({})", nameInSentence(answer, answer.current), shareInSentence(answer, answer.current));
  if (isQuery(answer)) {
    return fmt::format("{}, related search {} of {} for {}.", start, shown.distance, answer.longestDistance, current);
  }
  return fmt::format("{}, {} steps from {}.", start, shown.distance, current);
}

std::string outcomeSentence(const Substitutes& answer) {
  const Range band = answer.goal.band();
  const std::string target = band.high >= 1 ? "at least " + formatPercent(band.low)
                                            : formatPercent(band.low) + " to " + formatPercent(band.high);
  return fmt::format("Target: {} {}. {}", target, answer.focus, whatCameOfIt(answer));
}

std::string shareText(const Substitutes& answer, const Candidate& candidate) {
  if (!candidate.share) return isQuery(answer) ? "not measured" : candidate.size ? "withheld" : "no figure";
  const std::string share = formatPercent(*candidate.share);
  return candidate.margin ? fmt::format("{} ± {:.1f}", share, 100 * *candidate.margin) : share;
}

std::string verdictText(const Substitutes& answer, const Candidate& candidate) {
  if (candidate.name == answer.current.name) return "Current";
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
  if (candidate.noisy) return candidate.catchAll ? "noisy, catch-all" : "noisy";
  return candidate.catchAll ? "catch-all" : "";
}

std::string cautionExplained(const Substitutes& answer, const Candidate& candidate) {
  const std::string_view noisy = isQuery(answer) ? "Noisy: the share rests on few results." : kNoisyWorkforce;
  return std::string(trimmed(fmt::format("{} {}", candidate.noisy ? noisy : "", candidate.catchAll ? kCatchAll : "")));
}

std::vector<SubstituteColumn> substituteColumns(const Substitutes& answer) {
  const bool query = isQuery(answer);
  Candidate withEveryCaution;
  withEveryCaution.noisy = true;
  withEveryCaution.catchAll = !query;
  return {
      {query ? "Query" : "Occupation", "The most similar come first.", false},
      {"Standing", "Whether it meets the target, or at least comes closer to it than the current one.", false},
      {"Share " + answer.focus, query ? "The focus group's share of the labelled results."
                                      : "The focus group's share of the workers, with any published margin of error."},
      query ? SubstituteColumn{"Position", "Its place among the current query's related searches."}
            : SubstituteColumn{"Steps", "The length of the path between the two occupations in the hierarchy."},
      query ? SubstituteColumn{"Results", "Labelled results behind the share. Of ranked results the first 50 count."}
            : SubstituteColumn{"Workers", "People employed in the occupation."},
      {"Diversity", "1 at the target, and 0.01 less for each percentage point that the share misses it."},
      {"Similarity", query ? "1 minus the position divided by the length of the list."
                           : "1 minus the steps divided by the longest path in the hierarchy."},
      {"Caution", cautionExplained(answer, withEveryCaution), false}};
}

std::vector<std::string> substituteCells(const Substitutes& answer, const Candidate& candidate) {
  return {candidate.name,
          verdictText(answer, candidate),
          shareText(answer, candidate),
          std::to_string(candidate.distance),
          candidate.size ? formatCount(*candidate.size) : "–",
          candidate.diversity ? fmt::format("{:.3f}", *candidate.diversity) : "–",
          fmt::format("{:.3f}", candidate.similarity),
          cautionText(candidate)};
}

}  // namespace greenline
