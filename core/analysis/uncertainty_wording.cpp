#include <fmt/format.h>

#include <cmath>

#include "core/analysis/wording.h"
#include "core/base/format.h"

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

}  // namespace

std::string intervalSentence(const Analysis& analysis, const Assessment& rule) {
  if (!rule.interval) return {};
  return fmt::format(
      "Among all applicants like these, its share lies between {} and {} ({:g}% confidence, allowing for the search "
      "through many rules). For a rule fixed in advance, the ordinary interval is {}.",
      formatPercent(rule.interval->low), formatPercent(rule.interval->high), 100 * analysis.request.checks.confidence,
      formatShareRange(*rule.ordinaryInterval));
}

std::string fragilitySentence(const Assessment& rule) {
  if (!rule.fragility) return {};
  const Fragility& fragility = *rule.fragility;
  const std::string room = points(fragility.room);
  const std::string noise = "chance alone typically moves it by " + points(fragility.standardError);
  switch (fragility.outlook) {
    case Outlook::Misses:
      return fmt::format("Misses the target: its share is {} outside it, and {}.", room, noise);
    case Outlook::Fragile:
      return fmt::format("Fragile: its share is {} inside the target, and {}. On new applicants it {}.", room, noise,
                         fragility.chance < 2.0 / 3 ? "may as easily miss as meet the target" : "could well miss");
    case Outlook::Likely:
      return fmt::format("Likely to hold: its share is {} inside the target, and {}.", room, noise);
    case Outlook::Secure:
      break;
  }
  return "Should hold: its whole interval meets the target, even allowing for the search.";
}

std::string robustSentence(const Analysis& analysis) {
  if (!analysis.robust) return {};
  const std::string aim = "To meet the target in the population in " + timesIn(*analysis.request.checks.robust);
  const Range band = openBand(analysis.answer.goal.band());
  if (2 * analysis.robust->margin > band.high - band.low) {
    return fmt::format(
        "{}, a share would have to be {} inside it, and the target is not that wide. That takes more rows, or a wider "
        "target.",
        aim, points(analysis.robust->margin));
  }
  const char* outcome = analysis.answer.status == Status::Unreachable ? " No rule has that much room." : "";
  return fmt::format("{}, a suggestion must keep a safety margin: its share must be {} inside the target.{}", aim,
                     points(analysis.robust->margin), outcome);
}

std::string unseenSentence(const Analysis& analysis, const Assessment& rule) {
  if (!rule.unseen) return {};
  const std::string where = analysis.inputs.validation
                                ? "In " + analysis.inputs.validation->name()
                                : fmt::format("In the {:g}% of rows held out", 100 * *analysis.request.checks.holdout);
  const RuleFigures& figures = rule.unseen->figures;
  if (!figures.share) return where + " it selects nobody.";
  return fmt::format("{} it selects {} with a share of {} (interval {}), which {} the target.", where,
                     formatCount(figures.selected), formatPercent(*figures.share),
                     formatShareRange(*rule.unseen->interval), rule.unseen->meetsTarget ? "meets" : "misses");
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
              : fmt::format(" With so few cohorts the bound ({}) says nothing of use.", bound);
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
