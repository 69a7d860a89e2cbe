#include "core/disclosure/rule_words.h"

#include <fmt/format.h>

#include "core/analysis/shortlist.h"
#include "core/analysis/verdict.h"
#include "core/analysis/wording.h"
#include "core/base/format.h"
#include "core/request/aim.h"

namespace greenline {

void addVerdict(RuleFindings& found, const Analysis& analysis, const Assessment& assessed, bool withholds) {
  const Goal& goal = analysis.answer.goal;
  if (goal.isImpactRatio() ? found.lowestRatio.text.empty() : !found.share) return;
  found.meetsGoal = assessed.meetsTarget;
  found.limitsBroken = limitsNamed(goal, limitsBroken(goal, assessed.figures));
  if (!assessed.fragility) return;
  // The error of a change in the mean rests on the few who are dropped and added.
  const Claim claim = assessed.fragility->claim;
  const bool isTold = claim == Claim::Share         ? found.share.has_value()
                      : claim == Claim::ImpactRatio ? found.lowestRatio.isExact
                      : claim == Claim::Outcome     ? found.meanOutcome.has_value()
                                                    : !withholds;
  found.fragility = isTold ? fragilitySentence(analysis, assessed) : outlookSentence(goal, *assessed.fragility);
}

std::string sentenceOn(const RuleFindings& found, RuleFigures figures, const RuleFindings* current,
                       const Analysis& analysis) {
  const Request& request = analysis.request;
  if (!found.selected) return found.name + ": its counts are withheld, as they would show too few people.";
  const bool byRatio = aimsAtImpactRatio(request);
  const auto isTold = [&](const RuleFindings& rule) {
    return byRatio ? rule.lowestRatio.isExact : rule.share.has_value();
  };
  const std::string opening = fmt::format("{} selects {}", found.name, formatCount(figures.selected));
  if (byRatio && !found.lowestRatio.text.empty() && !isTold(found))
    return fmt::format("{}. Its lowest impact ratio is {}.", opening, found.lowestRatio.text);
  if (!isTold(found)) return opening + (figures.selected <= 0 || byRatio ? "." : ". Its share is withheld.");
  if (current == nullptr) return currentSentence(request, figures);
  if (found.change && isTold(*current)) {
    RuleFigures today = analysis.current.figures;
    today.meanOutcome = current->meanOutcome;
    figures.meanOutcome = found.meanOutcome;
    return answerSentence(request, today, figures);
  }
  if (byRatio) return fmt::format("{}, with a lowest impact ratio of {}.", opening, found.lowestRatio.text);
  return fmt::format("{}, {} {}.", opening, formatPercent(*figures.share), focusName(request.pool));
}

void addHarmWarnings(RuleFindings& found, const RuleFindings& current, const Assessment& assessed) {
  std::vector<std::string>& harms = found.harms;
  const auto warnOf = [&](const Harm& harm, MergedGroups RuleFindings::*table) {
    const GroupFigures* now = (current.*table).find(harm.name);
    const GroupFigures* then = (found.*table).find(harm.name);
    if (now == nullptr || then == nullptr) return false;
    const bool anyMerged = (current.*table).anyMerged || (found.*table).anyMerged;
    harms.push_back(
        anyMerged
            ? fmt::format(
                  "The group “{}” does worse, outright or beside other groups: {} are selected, against {} now.",
                  (found.*table).namings.at(harm.name).label, formatCount(then->selected), formatCount(now->selected))
            : harm.warning);
    return true;
  };
  for (const Harm& harm : harmsShown(assessed)) warnOf(harm, &RuleFindings::groups);
  for (const Harm& harm : otherHarmsShown(assessed)) {
    if (!warnOf(harm, &RuleFindings::furtherGroups)) warnOf(harm, &RuleFindings::intersections);
  }
  if (harms.size() < assessed.harms.size() + assessed.otherHarms.size())
    harms.emplace_back("A group that is not shown by itself does worse. The internal copy says which.");
}

}  // namespace greenline
