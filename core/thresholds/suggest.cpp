#include "core/thresholds/suggest.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <tuple>

#include "core/base/parallel.h"
#include "core/search/strategy.h"
#include "core/thresholds/relaxations.h"

namespace greenline {
namespace {

// Shares one time limit among the searches that make up an answer.
class Schedule {
 public:
  Schedule(const Effort& effort, const Monitor& monitor) : effort_(effort), monitor_(monitor) {
    if (!(effort.timeLimitSeconds >= 0)) throw UsageError("The time limit cannot be negative.");
  }

  // For a search that must end when this fraction of the time has gone.
  Allowance until(double fraction, Range progress = {}) const {
    return {
        .monitor = &monitor_, .threads = threadCount(effort_.threads), .deadline = at(fraction), .progress = progress};
  }

  Allowance forBestRule(double fraction) const {
    Allowance allowance = until(fraction, {0.05, 0.8});
    allowance.proveFrom = at(0.8 * fraction);
    return allowance;
  }

  // For a search that was ended with nothing to show: the first few passes over the rows, however late it is.
  Allowance lastResort(const Problem& problem) const {
    return {.monitor = &monitor_, .work = 2e6 + 2 * static_cast<double>(problem.rows), .stoppable = false};
  }

 private:
  Clock::time_point at(double fraction) const {
    constexpr double kYear = 3e7;
    const std::chrono::duration<double> seconds(fraction * std::min(effort_.timeLimitSeconds, kYear));
    return start_ + std::chrono::duration_cast<Clock::duration>(seconds);
  }

  Effort effort_;
  const Monitor& monitor_;
  Clock::time_point start_ = Clock::now();
};

Champion qualifying(const Question& question) {
  return Champion::mostSimilar(gradeOf(question.problem().goal.minDiversity()));
}

bool selectsTheSame(const Pool& pool, const RuleFigures& first, const RuleFigures& second) {
  if (first.selected != second.selected || first.kept != second.kept) return false;
  Region both = regionOf(pool, first.rule);
  std::ranges::copy(regionOf(pool, second.rule), std::back_inserter(both));
  return massIn(pool, both).all / pool.massPerWeight == first.selected;
}

bool usesTheSameScores(const Rule& first, const Rule& second) {
  return first.conditions.size() == second.conditions.size() &&
         std::ranges::all_of(first.conditions, [&](const Condition& c) { return second.find(c.score) != nullptr; });
}

// The most similar that really differ, with the best one-condition rule among them.
std::vector<RuleFigures> chooseSuggestions(const Question& question, std::vector<FoundRule> candidates,
                                           std::size_t top) {
  std::ranges::sort(candidates, [](const FoundRule& first, const FoundRule& second) {
    if (first.grades == second.grades) return winsTie(first, second);
    return std::tie(first.grades.similarity, first.grades.diversity) >
           std::tie(second.grades.similarity, second.grades.diversity);
  });
  std::vector<RuleFigures> chosen;
  bool hasSimple = top < 2;
  for (const FoundRule& candidate : candidates) {
    if (chosen.size() == top && (hasSimple || candidate.conditions != 1)) continue;
    RuleFigures figures = question.figuresOf(candidate);
    const auto repeats = [&](const RuleFigures& other) {
      return usesTheSameScores(figures.rule, other.rule) || selectsTheSame(question.pool(), figures, other);
    };
    if (std::ranges::any_of(chosen, repeats)) continue;
    hasSimple = hasSimple || figures.rule.conditions.size() == 1;
    if (chosen.size() == top) chosen.pop_back();
    chosen.push_back(std::move(figures));
  }
  return chosen;
}

double fewestChanged(const Question& question, Grade similarityBound) {
  const Problem& problem = question.problem();
  const double similarity = static_cast<double>(similarityBound + 1) / kGradesPerUnit;
  const double mass = std::ceil(problem.similarity->fewestChanged(similarity, problem.currentMass, problem.poolMass));
  return std::max(0.0, mass) / question.pool().massPerWeight;
}

// Returns the qualifying candidates met on the way.
std::vector<FoundRule> addSuggestions(ThresholdAnswer& answer, const Question& question, const Schedule& schedule) {
  const Effort& effort = question.request().effort;
  Champion champion = qualifying(question);
  SubsetBests simpler;
  if (effort.top > 1) simpler = findSubsetBests(question.problem(), champion, schedule.until(0.4));
  if (!simpler.finished)
    answer.notices.emplace_back("The search ended before it had tried every smaller set of scores.");
  for (const FoundRule& candidate : simpler.candidates) champion.add(candidate);

  const SearchOutcome outcome = findBest(question.problem(), champion, schedule.forBestRule(effort.frontier ? 0.9 : 1));
  if (!outcome.finished && !champion.best())
    findBest(question.problem(), champion, schedule.lastResort(question.problem()));
  answer.status = !outcome.finished ? Status::TimeLimit : champion.best() ? Status::Optimal : Status::Unreachable;
  if (!outcome.finished) {
    answer.lowerBound = fewestChanged(
        question, std::max(outcome.similarityBound, champion.best() ? champion.best()->grades.similarity : 0));
  }
  if (champion.best()) simpler.candidates.push_back(*champion.best());
  answer.suggestions = chooseSuggestions(question, simpler.candidates, std::max(1, effort.top));
  return simpler.candidates;
}

std::optional<FoundRule> addClosest(ThresholdAnswer& answer, const Question& question, const Schedule& schedule) {
  Champion champion = Champion::mostDiverse();
  const bool proven = findBest(question.problem(), champion, schedule.until(0.95)).finished;
  if (!proven) {
    findBest(question.problem(), champion, schedule.lastResort(question.problem()));
    answer.notices.emplace_back("The search ended before it had proven which rule comes closest to the target.");
  }
  if (champion.best()) answer.closest = question.figuresOf(*champion.best());
  if (answer.status != Status::Unreachable) return champion.best();
  // Then only the margin stands in the way.
  if (answer.closest && answer.goal.isMetBy(*answer.closest->diversity)) return champion.best();
  answer.relaxations = findRelaxations(question, answer.closest, schedule.until(1));
  if (proven && !answer.closest && answer.relaxations.empty()) {
    answer.notices.emplace_back(
        "No rule keeps to all the limits, and giving up any one of them is not enough. Loosen several.");
  }
  return champion.best();
}

void addFrontier(ThresholdAnswer& answer, const Question& question, const std::vector<FoundRule>& known,
                 const Allowance& allowance) {
  const Frontier frontier = findFrontier(question.problem(), known, allowance);
  answer.frontierTolerance = frontier.tolerance;
  if (frontier.cutShort) answer.notices.emplace_back("The search ended before the frontier was complete.");
  answer.frontier.resize(frontier.steps.size());
  const std::size_t threads = allowance.threads;
  inParallel(allowance.threads, [&](int thread) {
    for (std::size_t step = thread; step < frontier.steps.size(); step += threads) {
      allowance.monitor->throwIfCancelled();
      answer.frontier[step] = question.figuresOf(frontier.steps[step]);
    }
  });
}

}  // namespace

ThresholdAnswer suggestRules(const Pool& pool, const Request& request, const Monitor& monitor, double margin) {
  const Schedule schedule(request.effort, monitor);
  ThresholdAnswer answer;
  answer.current = measureCurrent(pool, request);
  if (answer.current.selected == 0) {
    throw DataError(
        pool.marked.empty()
            ? fmt::format("The rule {} selects nobody, so there is nothing to compare with. Loosen a cutoff.",
                          formatRule(request.current))
            : fmt::format("The column \"{}\" selects nobody, so there is nothing to compare with.",
                          request.pool.currentColumn));
  }
  Question question(pool, request, monitor);
  answer.goal = question.problem().goal;

  question.requireMargin(margin);
  std::vector<FoundRule> known = addSuggestions(answer, question, schedule);
  question.requireMargin(0);
  if (answer.suggestions.empty()) {
    if (const auto closest = addClosest(answer, question, schedule)) known.push_back(*closest);
  }
  // A search that was cut short can come upon its first qualifying rule while it looks for the closest.
  if (margin == 0 && answer.closest && answer.goal.isMetBy(*answer.closest->diversity)) {
    answer.suggestions = {*answer.closest};
    answer.closest.reset();
  }
  if (request.effort.frontier) addFrontier(answer, question, known, schedule.until(1, {0.8, 1}));
  monitor.throwIfCancelled();
  return answer;
}

std::optional<RuleFigures> bestRule(const Pool& pool, const Request& request, const Monitor& monitor, double margin) {
  const Schedule schedule(request.effort, monitor);
  Question question(pool, request, monitor);
  question.requireMargin(margin);
  Champion champion = qualifying(question);
  findBest(question.problem(), champion, schedule.until(1));
  if (!champion.best()) return std::nullopt;
  return question.figuresOf(*champion.best());
}

}  // namespace greenline
