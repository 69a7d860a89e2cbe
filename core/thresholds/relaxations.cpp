#include "core/thresholds/relaxations.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <functional>

#include "core/base/format.h"
#include "core/search/strategy.h"

namespace greenline {
namespace {

struct Loosening {
  LimitKind limit;
  std::function<void(Limits&)> apply;
  std::function<std::string(const RuleFigures&)> advise;
};

Range& sizeIn(Limits& limits) {
  return limits.seats ? *limits.seats : limits.size;
}

std::vector<Loosening> loosenings(const Question& question) {
  const double current = question.problem().currentMass / question.pool().massPerWeight;
  const double everyone = question.pool().totalWeight();
  const auto sized = [current](bool larger) {
    return [current, larger](const RuleFigures& rule) {
      // Rounded outwards, so that the figure works when it is typed in.
      const double hundredths = 100 * rule.selected / current;
      return fmt::format("Allow a {} to {}, or {:.2f} times as many as now.",
                         larger ? "larger selection: up" : "smaller selection: down", formatCount(rule.selected),
                         (larger ? std::ceil(hundredths) : std::floor(hundredths)) / 100);
    };
  };
  const auto say = [](const char* advice) { return [advice](const RuleFigures&) { return std::string(advice); }; };
  const auto eachCutoff = [](auto change) {
    return [change](Limits& limits) { std::ranges::for_each(limits.cutoffs, change); };
  };
  return {
      {LimitKind::LargerSize,
       [=](Limits& limits) {
         sizeIn(limits).high = std::max(sizeIn(limits).high, limits.seats ? everyone : everyone / current);
       },
       sized(true)},
      {LimitKind::SmallerSize, [](Limits& limits) { sizeIn(limits).low = 0; }, sized(false)},
      {LimitKind::Conditions, [](Limits& limits) { limits.maxConditions.reset(); },
       [](const RuleFigures& rule) {
         return fmt::format("Raise the most conditions to {}.", rule.rule.conditions.size());
       }},
      {LimitKind::Steps, eachCutoff([](CutoffLimit& cutoff) { cutoff.step.reset(); }),
       say("Allow cutoffs between the steps.")},
      {LimitKind::Ranges, eachCutoff([](CutoffLimit& cutoff) { cutoff.range.reset(); }),
       say("Free the cutoffs that are locked or held in a range.")},
      {LimitKind::ImpactRatio, [](Limits& limits) { limits.minImpactRatio.reset(); },
       say("Lower or drop the minimum impact ratio.")},
      {LimitKind::Outcome, [](Limits& limits) { limits.minOutcome.reset(); },
       say("Lower or drop the minimum outcome.")},
  };
}

Relaxation looserTarget(const Goal& goal, const RuleFigures& closest) {
  // Rounded down, so that the figure works when it is typed in.
  const double minimum = std::floor(*closest.diversity * 1000 + 1e-9) / 1000;
  return {LimitKind::Target,
          fmt::format("Accept a share of {} against the target of {}: a minimum diversity of {}.",
                      formatPercent(*closest.share), formatPercent(goal.target()), formatNumber(minimum)),
          closest};
}

std::optional<RuleFigures> bestUnder(const Pool& pool, const Request& request, Grade leastDiversity,
                                     const Allowance& allowance) {
  const Question question(pool, request, *allowance.monitor);
  Champion champion = Champion::mostSimilar(leastDiversity);
  findBest(question.problem(), champion,
           {.monitor = allowance.monitor, .deadline = allowance.deadline, .work = modestWork(question.problem())});
  return champion.best() ? std::optional(question.figuresOf(*champion.best())) : std::nullopt;
}

// The most similar rule of any size may be far larger or smaller than need be, so the gap is halved a few times.
RuleFigures nearestInSize(const Question& question, RuleFigures found, Grade leastDiversity,
                          const Allowance& allowance) {
  constexpr int kHalvings = 7;
  const double current = question.problem().currentMass / question.pool().massPerWeight;
  const Range allowed = seatRange(question.request().limits, current);
  const bool larger = found.selected > allowed.high;
  double notEnough = larger ? allowed.high : allowed.low;
  Request request = question.request();
  for (int halving = 0; halving < kHalvings && std::abs(found.selected - notEnough) > current / 100; ++halving) {
    if (allowance.monitor->stopped() || Clock::now() > allowance.deadline) break;
    const double middle = (found.selected + notEnough) / 2;
    request.limits.seats = larger ? Range{notEnough, middle} : Range{middle, notEnough};
    if (const std::optional<RuleFigures> nearer = bestUnder(question.pool(), request, leastDiversity, allowance)) {
      found = *nearer;
    } else {
      notEnough = middle;
    }
  }
  return found;
}

std::vector<Relaxation> loosenEach(const Question& question, Grade leastDiversity, const Allowance& allowance) {
  std::vector<Relaxation> relaxations;
  for (const Loosening& loosening : loosenings(question)) {
    Request request = question.request();
    loosening.apply(request.limits);
    if (request == question.request()) continue;
    const std::optional<RuleFigures> best = bestUnder(question.pool(), request, leastDiversity, allowance);
    if (!best) continue;
    const bool aboutSize = loosening.limit == LimitKind::LargerSize || loosening.limit == LimitKind::SmallerSize;
    const RuleFigures rule = aboutSize ? nearestInSize(question, *best, leastDiversity, allowance) : *best;
    const bool onTarget = question.problem().goal.isMetBy(*rule.diversity);
    relaxations.push_back(
        {loosening.limit, loosening.advise(rule) + (onTarget ? "" : " The target would still be missed."), rule});
  }
  return relaxations;
}

}  // namespace

std::vector<Relaxation> findRelaxations(const Question& question, const std::optional<RuleFigures>& closest,
                                        const Allowance& allowance) {
  const Goal& goal = question.problem().goal;
  std::vector<Relaxation> relaxations = loosenEach(question, gradeOf(goal.minDiversity()), allowance);
  if (closest) {
    // A handful of people can meet any target by chance, and that is no alternative.
    const double handful = 0.1 * closest->selected;
    std::erase_if(relaxations, [handful](const Relaxation& relaxation) {
      return relaxation.limit == LimitKind::SmallerSize && relaxation.rule.selected < handful;
    });
    relaxations.insert(relaxations.begin(), looserTarget(goal, *closest));
  }
  return relaxations.empty() ? loosenEach(question, 0, allowance) : relaxations;
}

}  // namespace greenline
