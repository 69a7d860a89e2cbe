#include "core/search/conjunctions/conjunctions.h"

#include <algorithm>
#include <bit>
#include <cassert>
#include <cmath>
#include <cstdint>

#include "core/search/agenda.h"
#include "core/search/conjunctions/explorer.h"

namespace greenline {
namespace {

using AxisSet = std::uint32_t;
static_assert(kMaxAxes <= 32);

AxisSet axesOf(const Cuts& cuts) {
  AxisSet axes = 0;
  for (std::size_t axis = 0; axis < cuts.size(); ++axis) axes |= cuts[axis] > 0 ? AxisSet{1} << axis : 0;
  return axes;
}

// Lists the sets of `size` axes among `from`.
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

// Gives the box of the rules that differ from `around` only on some axes.
Box varying(const Conjunctions& rules, AxisSet axes, const Cuts& around = {}) {
  Box box = rules.everyRule();
  for (std::size_t axis = 0; axis < rules.axes().size(); ++axis) {
    if ((axes >> axis & 1U) == 0) box.loose[axis] = box.strict[axis] = around[axis];
  }
  return box;
}

AxisSet optionalAxes(const Conjunctions& rules) {
  return axesOf(rules.everyRule().strict) & ~axesOf(rules.everyRule().loose);
}

void searchSets(const Conjunctions& rules, int size, BestCollector& leader, const SearchBudget& budget) {
  for (const AxisSet axes : setsOf(size, optionalAxes(rules))) {
    if (!rules.searchBox(varying(rules, axes | axesOf(rules.everyRule().loose)), leader, budget).finished) return;
  }
}

// Moves two of the leader's cuts at a time, one of them in use, until no such move helps.
void polish(const Conjunctions& rules, BestCollector& leader, const SearchBudget& budget) {
  for (Grades before; leader.best() && leader.best()->grades != before;) {
    before = leader.best()->grades;
    for (const AxisSet axes : setsOf(2, axesOf(rules.everyRule().strict))) {
      const Cuts around = leader.best()->cuts;
      if ((axes & axesOf(around)) == 0) continue;
      if (!rules.searchBox(varying(rules, axes, around), leader, budget).finished) return;
    }
  }
}

}  // namespace

Conjunctions::Conjunctions(const Problem& problem, std::vector<std::span<const Rank>> axes, const Box& everyRule,
                           int mostAxesCombined)
    : problem_(problem), axes_(std::move(axes)), everyRule_(everyRule), mostAxesCombined_(mostAxesCombined) {
  assert(axes_.size() <= kMaxAxes);
  assert(std::ranges::all_of(axes_, [&](std::span<const Rank> ranks) { return ranks.size() == problem.rows; }));
}

double Conjunctions::ruleCount() const {
  std::vector<double> byConditions(axes_.size() + 1);
  byConditions[0] = 1;
  for (std::size_t axis = 0; axis < axes_.size(); ++axis) {
    for (std::size_t used = axis + 1; used > 0; --used)
      byConditions[used] += byConditions[used - 1] * everyRule_.strict[axis];
  }
  double rules = 0;
  for (int used = 0; used < std::ssize(byConditions) && used <= problem_.maxConditions; ++used)
    rules += byConditions[used];
  return rules;
}

SearchOutcome Conjunctions::searchBox(const Box& box, Collector& collector, const SearchBudget& budget) const {
  constexpr double kCellsWorthAThread = 20'000;
  for (std::size_t axis = 0; axis < axes_.size(); ++axis) {
    if (box.loose[axis] > box.strict[axis]) return {true};
  }
  return branchAndBound<ConjunctionExplorer>(
      {box, std::make_shared<const UndecidedRows>(UndecidedRows::everyRow(*this)), {gradeOf(1), gradeOf(1)}},
      [&](Collector& own) { return ConjunctionExplorer(*this, own, *budget.monitor); },
      box.cells(axes_.size()) < kCellsWorthAThread ? 1 : budget.threads, collector, budget);
}

SearchOutcome Conjunctions::search(Collector& collector, const SearchBudget& budget) const {
  return searchBox(everyRule_, collector, budget);
}

SearchOutcome Conjunctions::findBest(BestCollector& leader, const SearchBudget& budget) const {
  const int axes = std::popcount(optionalAxes(*this));
  const bool hard = axes >= 5 && problem_.maxConditions > 2 && ruleCount() > 1e6;
  if (hard && std::isinf(budget.work)) {
    const SearchBudget warmUp{budget.monitor, budget.threads, std::min(budget.deadline, budget.proveFrom)};
    searchSets(*this, 2, leader, warmUp);
    polish(*this, leader, warmUp);
    if (axes >= 7 && problem_.maxConditions > 3) {
      searchSets(*this, 3, leader, warmUp);
      polish(*this, leader, warmUp);
    }
  }
  return search(leader, budget);
}

SimplerBests Conjunctions::findSimpler(const BestCollector& empty, const SearchBudget& budget) const {
  const AxisSet required = axesOf(everyRule_.loose);
  const int axes = std::popcount(optionalAxes(*this));
  const int largest =
      std::min(axes <= mostAxesCombined_ ? axes - 1 : 2, problem_.maxConditions - std::popcount(required));
  SimplerBests bests;
  for (int size = required == 0 ? 1 : 0; size <= largest; ++size) {
    for (const AxisSet chosen : setsOf(size, optionalAxes(*this))) {
      const AxisSet set = chosen | required;
      BestCollector leader = empty;
      for (const FoundRule& smaller : bests.candidates) {
        if ((axesOf(smaller.cuts) & ~set) == 0) leader.add(smaller);
      }
      bests.finished = searchBox(varying(*this, set), leader, budget).finished;
      if (!bests.finished) return bests;
      if (leader.best() && std::ranges::count(bests.candidates, leader.best()->cuts, &FoundRule::cuts) == 0) {
        bests.candidates.push_back(*leader.best());
      }
    }
  }
  return bests;
}

}  // namespace greenline
