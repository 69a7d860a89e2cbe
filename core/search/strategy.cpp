#include "core/search/strategy.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstdint>

namespace greenline {
namespace {

using AxisSet = std::uint32_t;
static_assert(kMaxScores <= 32);

AxisSet axesOf(const Cuts& cuts) {
  AxisSet axes = 0;
  for (std::size_t axis = 0; axis < cuts.size(); ++axis) axes |= cuts[axis] > 0 ? AxisSet{1} << axis : 0;
  return axes;
}

// The sets of `size` axes among `from`.
std::vector<AxisSet> setsOf(int size, AxisSet from) {
  if (size == 0) return {0};
  std::vector<AxisSet> sets;
  for (AxisSet rest = from; rest != 0;) {
    const AxisSet first = AxisSet{1} << std::countr_zero(rest);
    rest ^= first;
    for (const AxisSet others : setsOf(size - 1, rest)) sets.push_back(first | others);
  }
  return sets;
}

// The rules that differ from `around` only on some axes.
Box varying(const Problem& problem, AxisSet axes, const Cuts& around = {}) {
  Box box = problem.everyRule;
  for (std::size_t axis = 0; axis < problem.axes.size(); ++axis) {
    if ((axes >> axis & 1U) == 0) box.loose[axis] = box.strict[axis] = around[axis];
  }
  return box;
}

AxisSet optionalAxes(const Problem& problem) {
  return axesOf(problem.everyRule.strict) & ~axesOf(problem.everyRule.loose);
}

void searchSets(const Problem& problem, int size, Champion& champion, const Allowance& allowance) {
  for (const AxisSet axes : setsOf(size, optionalAxes(problem))) {
    if (!search(problem, varying(problem, axes | axesOf(problem.everyRule.loose)), champion, allowance).finished)
      return;
  }
}

// Moves two of the champion's cuts at a time, one of them in use, until no such move helps.
void polish(const Problem& problem, Champion& champion, const Allowance& allowance) {
  for (Grades before; champion.best() && champion.best()->grades != before;) {
    before = champion.best()->grades;
    for (const AxisSet axes : setsOf(2, axesOf(problem.everyRule.strict))) {
      const Cuts around = champion.best()->cuts;
      if ((axes & axesOf(around)) == 0) continue;
      if (!search(problem, varying(problem, axes, around), champion, allowance).finished) return;
    }
  }
}

// Keeps the two ends and the known rules, and between them a step only where diversity has risen by more than `gap`.
std::vector<FoundRule> thinned(const std::vector<FoundRule>& steps, Grade gap, const std::vector<FoundRule>& known) {
  std::vector<FoundRule> kept;
  for (const FoundRule& step : steps) {
    const bool needed =
        kept.empty() || &step == &steps.back() || std::ranges::count(known, step.grades, &FoundRule::grades) > 0;
    if (needed || step.grades.diversity > kept.back().grades.diversity + gap) kept.push_back(step);
  }
  return kept;
}

// How many rules there are, at most, under the limit on conditions.
double gridSize(const Problem& problem) {
  std::vector<double> byConditions(problem.axes.size() + 1);
  byConditions[0] = 1;
  for (std::size_t axis = 0; axis < problem.axes.size(); ++axis) {
    for (std::size_t used = axis + 1; used > 0; --used)
      byConditions[used] += byConditions[used - 1] * problem.everyRule.strict[axis];
  }
  double rules = 0;
  for (int used = 0; used < std::ssize(byConditions) && used <= problem.maxConditions; ++used)
    rules += byConditions[used];
  return rules;
}

}  // namespace

SearchOutcome findBest(const Problem& problem, Champion& champion, const Allowance& allowance) {
  const int axes = std::popcount(optionalAxes(problem));
  const bool hard = axes >= 5 && problem.maxConditions > 2 && gridSize(problem) > 1e6;
  if (hard && std::isinf(allowance.work)) {
    const Allowance warmUp{allowance.monitor, allowance.threads, std::min(allowance.deadline, allowance.proveFrom)};
    searchSets(problem, 2, champion, warmUp);
    polish(problem, champion, warmUp);
    if (axes >= 7 && problem.maxConditions > 3) {
      searchSets(problem, 3, champion, warmUp);
      polish(problem, champion, warmUp);
    }
  }
  return search(problem, problem.everyRule, champion, allowance);
}

SubsetBests findSubsetBests(const Problem& problem, const Champion& empty, const Allowance& allowance) {
  const AxisSet required = axesOf(problem.everyRule.loose);
  const int axes = std::popcount(optionalAxes(problem));
  const int largest =
      std::min(axes <= kMostScoresCombined ? axes - 1 : 2, problem.maxConditions - std::popcount(required));
  SubsetBests bests;
  for (int size = required == 0 ? 1 : 0; size <= largest; ++size) {
    for (const AxisSet chosen : setsOf(size, optionalAxes(problem))) {
      const AxisSet set = chosen | required;
      Champion champion = empty;
      for (const FoundRule& smaller : bests.candidates) {
        if ((axesOf(smaller.cuts) & ~set) == 0) champion.add(smaller);
      }
      bests.finished = search(problem, varying(problem, set), champion, allowance).finished;
      if (!bests.finished) return bests;
      if (champion.best() && std::ranges::count(bests.candidates, champion.best()->cuts, &FoundRule::cuts) == 0) {
        bests.candidates.push_back(*champion.best());
      }
    }
  }
  return bests;
}

Frontier findFrontier(const Problem& problem, const std::vector<FoundRule>& known, const Allowance& allowance) {
  constexpr double kLargestExactGrid = 2e8;
  Staircase staircase;
  for (const FoundRule& candidate : known) staircase.add(candidate);

  // Ever finer passes, so that one cut short leaves the tolerance of the one before.
  const bool exact = gridSize(problem) <= kLargestExactGrid;
  const std::vector<double> tolerances = exact ? std::vector{0.05, 0.0} : std::vector{0.1, 0.02, 0.005, 0.001, 0.0};
  Allowance pass = allowance;
  if (!exact) {
    pass.threads = 1;
    pass.work = modestWork(problem);
  }
  Frontier frontier{.tolerance = 1};
  // Thinning spends this part of the tolerance, and the search the rest.
  constexpr double kThinning = 0.1;
  for (const double tolerance : tolerances) {
    staircase.setTolerance(gradeOf((1 - kThinning) * tolerance));
    pass.progress = tolerance == 0 ? allowance.progress : Range();
    const SearchOutcome outcome = search(problem, problem.everyRule, staircase, pass);
    pass.work -= outcome.work;
    frontier.cutShort = !outcome.finished && pass.work > 0;
    if (!outcome.finished) break;
    frontier.tolerance = tolerance;
  }
  frontier.steps = thinned(staircase.steps(), gradeOf(kThinning * std::min(frontier.tolerance, 0.01)), known);
  return frontier;
}

double modestWork(const Problem& problem) {
  return 6e7 + 40 * static_cast<double>(problem.rows);
}

}  // namespace greenline
