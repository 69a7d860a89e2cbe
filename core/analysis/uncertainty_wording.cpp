#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <cmath>

#include "core/analysis/claims.h"
#include "core/analysis/verdict.h"
#include "core/analysis/wording.h"
#include "core/base/format.h"
#include "core/request/aim.h"

namespace greenline {
namespace {

std::string points(double share) {
  const double size = 100 * std::abs(share);
  return size < 0.005 ? "less than 0.01 points" : fmt::format("{:.{}f} points", size, size < 0.5 ? 2 : 1);
}

std::string timesIn(double rate) {
  const double tenths = 10 * rate;
  if (std::abs(tenths - std::round(tenths)) < 1e-9) return fmt::format("{:.0f} samples of 10", tenths);
  return fmt::format("{:g}% of samples", 100 * rate);
}

// Holds the words for a claim's figure and for what it must keep to.
struct ClaimWords {
  std::string figure;
  std::string limit;
};

ClaimWords wordsFor(Claim claim, const Analysis& analysis) {
  const Request& request = analysis.request;
  if (claim == Claim::Share) return {"share", fmt::format("the {}", goalNoun(analysis.answer.goal))};
  if (claim == Claim::ImpactRatio)
    return {"lowest impact ratio", "the minimum of " + formatNumber(*leastImpactRatio(request))};
  return {"mean " + request.pool.outcome, claim == Claim::Outcome ? "its limit" : "today's level"};
}

std::string amountOf(Claim claim, double amount) {
  if (claim == Claim::Share) return points(amount);
  if (claim != Claim::ImpactRatio) return formatMean(std::abs(amount));
  return std::abs(amount) < 0.0005 ? "less than 0.001" : fmt::format("{:.3f}", std::abs(amount));
}

std::string unseenFigure(const Analysis& analysis, const UnseenFigures& unseen) {
  const RuleFigures& figures = unseen.figures;
  std::vector<std::string> parts;
  if (!analysis.answer.goal.isImpactRatio())
    parts.push_back(
        fmt::format("a share of {} (interval {})", formatPercent(*figures.share), formatShareRange(*unseen.interval)));
  if (unseen.ratioInterval) {
    parts.push_back(fmt::format("a lowest impact ratio of {} (interval {})",
                                formatRatio(*figures.lowestImpactRatio, *leastImpactRatio(analysis.request)),
                                formatRatioRange(*unseen.ratioInterval)));
  }
  return parts.empty() ? "" : fmt::format(" with {}", fmt::join(parts, " and "));
}

bool hasFewCohorts(const Assessment& rule) {
  constexpr std::size_t kMostCohortsNamed = 6;
  return rule.cohorts && rule.cohorts->cohorts.size() > 1 && rule.cohorts->cohorts.size() <= kMostCohortsNamed;
}

}  // namespace

std::string intervalSentence(const Analysis& analysis, const Assessment& rule) {
  const auto sentence = [&](Claim claim, const std::string& low, const std::string& high, const std::string& ordinary) {
    return fmt::format(
        "Among all applicants like these, its {} lies between {} and {} ({:g}% confidence, allowing for the search "
        "through many rules). For a rule fixed in advance, the ordinary interval is {}.",
        wordsFor(claim, analysis).figure, low, high, 100 * analysis.request.checks.confidence, ordinary);
  };
  std::vector<std::string> sentences;
  if (rule.interval && !analysis.answer.goal.isImpactRatio()) {
    sentences.push_back(sentence(Claim::Share, formatPercent(rule.interval->low), formatPercent(rule.interval->high),
                                 formatShareRange(*rule.ordinaryInterval)));
  }
  if (const std::optional<Estimate>& ratio = rule.lowestRatio) {
    sentences.push_back(sentence(Claim::ImpactRatio, formatRatio(ratio->uniform.low), formatRatio(ratio->uniform.high),
                                 formatRatioRange(ratio->ordinary)));
  }
  return fmt::format("{}", fmt::join(sentences, " "));
}

std::string fragilitySentence(const Analysis& analysis, const Assessment& rule) {
  if (!rule.fragility) return {};
  const Fragility& fragility = *rule.fragility;
  const auto [figure, limit] = wordsFor(fragility.claim, analysis);
  const bool isShare = fragility.claim == Claim::Share;
  const std::string room = amountOf(fragility.claim, fragility.room);
  const std::string noise = "chance alone typically moves it by " + amountOf(fragility.claim, fragility.standardError);
  const std::string standing =
      fmt::format("its {} is {} {} {}, and {}", figure, room, isShare ? "inside" : "clear of", limit, noise);
  const bool isOnlyClaim = claimsOf(analysis.request, analysis.answer.goal).size() == 1;
  switch (fragility.outlook) {
    case Outlook::Misses:
      return isShare ? fmt::format("Misses {}: its share is {} outside it, and {}.", limit, room, noise)
                     : fmt::format("Misses: its {} is {} on the wrong side of {}, and {}.", figure, room, limit, noise);
    case Outlook::Fragile:
      return fmt::format(
          "Fragile: {}. On new applicants it {}.", standing,
          fragility.chance < 2.0 / 3 ? "may as easily miss as meet " + (isShare ? limit : "that") : "could well miss");
    case Outlook::Likely:
      return fmt::format("Likely to hold: {}{}.", isOnlyClaim ? "" : "at its tightest, ", standing);
    case Outlook::Secure:
      break;
  }
  return isOnlyClaim ? fmt::format("Should hold: its whole interval meets {}, even allowing for the search.", limit)
                     : "Should hold: its whole intervals meet the goal and the limits, even allowing for the search.";
}

std::string outlookSentence(const Goal& goal, const Fragility& fragility) {
  constexpr std::array kOutlooks = {"It misses on {}.", "Fragile: on new applicants it could well miss on {}.",
                                    "Likely to hold. It has least room on {}.",
                                    "Should hold, even on {}, where it has least room."};
  return fmt::format(fmt::runtime(kOutlooks.at(static_cast<std::size_t>(fragility.outlook))),
                     limitsNamed(goal, {limitOf(fragility.claim)}));
}

std::string robustSentence(const Analysis& analysis) {
  if (!analysis.robust) return {};
  const Goal& goal = analysis.answer.goal;
  const std::string aim =
      fmt::format("To meet the {} in the population in {}", goalNoun(goal), timesIn(*analysis.request.checks.robust));
  const Range band = openBand(goal.band());
  if (2 * analysis.robust->margin > band.high - band.low) {
    return fmt::format(
        "{0}, a share would have to be {1} inside it, and the {2} is not that wide. That takes more rows, or a wider "
        "{2}.",
        aim, points(analysis.robust->margin), goalNoun(goal));
  }
  std::vector<LimitMargin> margins = {
      {goal.isImpactRatio() ? Claim::ImpactRatio : Claim::Share, analysis.robust->margin}};
  std::ranges::copy(analysis.robust->limits, std::back_inserter(margins));
  std::vector<std::string> musts;
  for (const auto& [claim, margin] : margins) {
    const auto [figure, limit] = wordsFor(claim, analysis);
    musts.push_back(fmt::format("its {} must be {} {} {}", figure, amountOf(claim, margin),
                                claim == Claim::Share ? "inside" : "clear of", limit));
  }
  const char* outcome = analysis.answer.status == Status::Unreachable ? " No rule has that much room." : "";
  return fmt::format("{}, a suggestion must keep a safety margin: {}.{}", aim, fmt::join(musts, ", and "), outcome);
}

std::string unseenPlace(const Analysis& analysis) {
  return analysis.inputs.validation
             ? "In " + analysis.inputs.validation->name()
             : fmt::format("In the {:g}% of rows held out", 100 * *analysis.request.checks.holdout);
}

std::string unseenSentence(const Analysis& analysis, const Assessment& rule) {
  if (!rule.unseen) return {};
  const RuleFigures& figures = rule.unseen->figures;
  if (figures.selected <= 0) return unseenPlace(analysis) + " it selects nobody.";
  const Goal& goal = analysis.answer.goal;
  std::vector<LimitKind> broken = limitsBroken(goal, figures);
  std::erase_if(broken, [](LimitKind limit) { return limit != LimitKind::Outcome && limit != LimitKind::ImpactRatio; });
  return fmt::format("{} it selects {}{}, which {} the {}.{}", unseenPlace(analysis), formatCount(figures.selected),
                     unseenFigure(analysis, *rule.unseen), rule.unseen->meetsTarget ? "meets" : "misses",
                     goalNoun(goal),
                     broken.empty() ? "" : fmt::format(" There it breaks the limit on {}.", limitsNamed(goal, broken)));
}

std::size_t cohortsMissed(const Analysis& analysis, const Assessment& rule) {
  const Goal& goal = analysis.answer.goal;
  if (!hasFewCohorts(rule) || goal.isImpactRatio()) return 0;
  return std::ranges::count_if(rule.cohorts->cohorts, [&](const CohortFigures& cohort) {
    return !cohort.share || !goal.isMetBy(goal.diversity(*cohort.share));
  });
}

std::string cohortVerdict(const Analysis& analysis, const Assessment& rule) {
  if (!hasFewCohorts(rule) || analysis.answer.goal.isImpactRatio()) return {};
  const std::size_t missed = cohortsMissed(analysis, rule);
  const std::size_t all = rule.cohorts->cohorts.size();
  return fmt::format("It {} the {} in {} of the {} cohorts by {}.", missed > 0 ? "misses" : "meets",
                     goalNoun(analysis.answer.goal), missed > 0 && missed < all ? std::to_string(missed) : "each", all,
                     analysis.request.checks.cohort);
}

std::string eachCohortSentence(const Analysis& analysis, const Assessment& rule) {
  if (!hasFewCohorts(rule)) return {};
  std::vector<std::string> shares;
  for (const CohortFigures& cohort : rule.cohorts->cohorts)
    shares.push_back(fmt::format("{} in {}", cohort.share ? formatPercent(*cohort.share) : "undefined", cohort.name));
  return std::string(trimmed(fmt::format("{} Its share is {}.", cohortVerdict(analysis, rule), listOfNames(shares))));
}

std::string cohortSentence(const Analysis& analysis, const Assessment& rule) {
  if (!rule.cohorts) return {};
  const CohortSummary& summary = *rule.cohorts;
  if (!summary.meanShare) return "It selects nobody in any cohort.";
  const std::size_t counted = summary.cohorts.size() - summary.withoutSelected;
  std::string text =
      fmt::format("Across {} cohort{} by {}, its mean share is {}.", formatCount(static_cast<double>(counted)),
                  counted == 1 ? "" : "s", analysis.request.checks.cohort, formatPercent(*summary.meanShare));
  if (summary.withoutSelected > 0) {
    text += fmt::format(" In {} more it selects nobody.", formatCount(static_cast<double>(summary.withoutSelected)));
  }
  const std::string bound = formatShareRange(summary.interval);
  text += summary.informative
              ? fmt::format(" Over all cohorts like these the mean is {}, allowing for the search.", bound)
              : " These are too few to say how it would do in other cohorts, allowing for the search.";
  if (counted > 1) {
    text += fmt::format(" For a rule fixed in advance, the ordinary interval is {}.",
                        formatShareRange(summary.ordinaryInterval));
  }
  return text;
}

std::string assumptionsSentence(const Analysis& analysis) {
  const PoolSpec& spec = analysis.request.pool;
  std::string text = "The intervals assume that future applicants come from the same population, and that ";
  if (spec.weight.empty()) {
    text += "each row was drawn from it independently.";
  } else if (analysis.searched->weightKind == WeightKind::Count) {
    text += fmt::format("\"{}\" counts people, each drawn from it independently.", spec.weight);
  } else {
    text += fmt::format(
        "each row is one independent respondent with the survey weight \"{}\". They use the effective sample size, "
        "so they are approximate, and they take no account of strata or clusters.",
        spec.weight);
  }
  if (!spec.probability.empty()) {
    text += fmt::format(" They are about the mean of \"{}\": any bias in those probabilities comes on top.",
                        spec.probability);
  }
  return text;
}

}  // namespace greenline
