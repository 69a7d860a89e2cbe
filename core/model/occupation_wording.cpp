#include "core/model/occupation_wording.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <cmath>
#include <span>

#include "core/base/format.h"

namespace greenline {
namespace {

std::string dollars(double amount) {
  return "$" + formatCount(std::round(std::abs(amount)));
}

std::string paySentence(const Substitutes& answer, const Candidate& candidate) {
  const std::optional<Pay>& pay = candidate.occupation.pay;
  if (!pay) return "The wage table has no median pay for it.";
  if (!pay->median) return "Median pay is above the range that the BLS publishes.";
  const double difference = payDifference(answer, candidate).value_or(0);
  if (difference == 0) return fmt::format("Median pay is {}.", payText(*pay));
  return fmt::format("Median pay is {}, or {} {}.", payText(*pay), dollars(difference),
                     difference > 0 ? "more" : "less");
}

std::string preparationSentence(const Substitutes& answer, const Candidate& candidate) {
  const std::optional<int> zone = candidate.occupation.jobZone;
  if (!zone) return "O*NET does not say what preparation it needs.";
  const std::string grade = fmt::format("job zone {} of {}", *zone, kHighestJobZone);
  const std::string change = preparationText(answer, candidate);
  if (change.empty() || candidate.name == answer.current.name) return fmt::format("Its preparation is {}.", grade);
  return fmt::format("Needs {} preparation ({}).", change == "same" ? "the same" : change, grade);
}

void addNeeds(std::vector<std::string>& sentences, const std::optional<NeedsContrast>& needs, std::string_view what) {
  if (!needs) return;
  if (!needs->more.empty()) sentences.push_back(fmt::format("More {}: {}.", what, fmt::join(needs->more, ", ")));
  if (!needs->less.empty()) sentences.push_back(fmt::format("Less {}: {}.", what, fmt::join(needs->less, ", ")));
  if (needs->more.empty() && needs->less.empty()) sentences.push_back(fmt::format("Much the same {}.", what));
}

std::string_view whyLeftOut(LeftOut reason) {
  switch (reason) {
    case LeftOut::TooFar:
      return "Left out: it is more steps away than your limit.";
    case LeftOut::TooFewWorkers:
      return "Left out: it has fewer workers than your limit.";
    case LeftOut::MorePreparation:
      return "Left out: it needs more preparation than the current one.";
    case LeftOut::NotRelated:
    case LeftOut::No:
      break;
  }
  return {};
}

}  // namespace

std::string codesText(const std::vector<std::string>& codes) {
  constexpr std::size_t kMostCodes = 3;
  if (codes.size() <= kMostCodes) return fmt::format("{}", fmt::join(codes, ", "));
  return fmt::format("{} and {} more", fmt::join(std::span(codes).first(kMostCodes), ", "), codes.size() - kMostCodes);
}

std::optional<double> payDifference(const Substitutes& answer, const Candidate& candidate) {
  const std::optional<Pay>& from = answer.current.occupation.pay;
  const std::optional<Pay>& to = candidate.occupation.pay;
  if (!from || !from->median || !to || !to->median) return std::nullopt;
  return *to->median - *from->median;
}

std::string payText(const Pay& pay) {
  if (!pay.median) return "off the scale";
  return (pay.approximate ? "about " : "") + dollars(*pay.median);
}

std::string payDifferenceText(const Substitutes& answer, const Candidate& candidate) {
  const std::optional<double> difference = payDifference(answer, candidate);
  if (!difference) return {};
  return (*difference > 0 ? "+" : *difference < 0 ? "−" : "") + dollars(*difference);
}

std::string preparationText(const Substitutes& answer, const Candidate& candidate) {
  const std::optional<int> from = answer.current.occupation.jobZone;
  const std::optional<int> to = candidate.occupation.jobZone;
  if (!from || !to) return {};
  return *to == *from ? "same" : *to > *from ? "more" : "less";
}

std::vector<std::string> differenceSentences(const Substitutes& answer, const Candidate& candidate) {
  const OccupationDetail& detail = candidate.occupation;
  std::vector<std::string> sentences;
  if (const std::string_view why = whyLeftOut(detail.leftOut); !why.empty()) sentences.emplace_back(why);
  if (answer.hasPay) sentences.push_back(paySentence(answer, candidate));
  if (!answer.hasOnet) return sentences;
  sentences.push_back(preparationSentence(answer, candidate));
  if (candidate.name == answer.current.name) return sentences;
  sentences.push_back(detail.place ? fmt::format("O*NET lists it as related, in place {}.", *detail.place)
                                   : "O*NET does not list it as related.");
  addNeeds(sentences, detail.skills, "skill");
  addNeeds(sentences, detail.knowledge, "knowledge");
  return sentences;
}

}  // namespace greenline
