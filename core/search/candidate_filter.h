#pragma once

#include <algorithm>
#include <cassert>
#include <utility>
#include <vector>

#include "core/search/collector.h"

namespace greenline {

// Turns counted rules into candidates for one thread's collector, and remembers those kept for the other threads. Only
// that thread may use it.
class CandidateFilter {
 public:
  CandidateFilter(const Problem& problem, Collector& collector) : problem_(problem), collector_(collector) {}

  // Most rules fail early, so the cuts are only worked out for those that are wanted.
  template <typename MakeCuts>
  void offer(Tally tally, MakeCuts makeCuts) {
    if (!problem_.allowedMass.contains(selectedOf(tally))) return;
    const Grades grades = problem_.gradesOf(tally);
    assert(grades.objective >= 0 && grades.objective <= gradeOf(1) && grades.goal >= 0 && grades.goal <= gradeOf(1));
    if (!collector_.wants(grades)) return;
    if (!std::ranges::all_of(problem_.constraints, [&](const Inequality& c) { return c.holds(tally); })) return;
    FoundRule candidate{grades, 0, makeCuts()};
    candidate.conditions = conditionsOf(candidate.cuts);
    std::copy_n(tally.begin(), kBaseParts, candidate.tally.begin());
    if (candidate.conditions <= problem_.maxConditions && collector_.add(candidate)) kept_.push_back(candidate);
  }

  // Returns those kept since the last call that nothing has beaten.
  std::vector<FoundRule> takeNewCandidates() {
    std::erase_if(kept_, [this](const FoundRule& candidate) { return !collector_.wants(candidate.grades); });
    return std::exchange(kept_, {});
  }

 private:
  const Problem& problem_;
  Collector& collector_;
  std::vector<FoundRule> kept_;
};

}  // namespace greenline
