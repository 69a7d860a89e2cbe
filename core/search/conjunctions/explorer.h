#pragma once

#include <memory>
#include <vector>

#include "core/search/candidate_filter.h"
#include "core/search/conjunctions/narrowing.h"

namespace greenline {

// A box waits in this form until it is searched.
struct PendingBox {
  Box box;
  std::shared_ptr<const UndecidedRows> outer;  // These belong to this box or to one that contains it.
  Grades reach;                                // No rule in the box does better on either measure.
  Multipliers multipliers{};
  bool sampled = false;  // A coarse grid of rules has been counted over this box, or over one that contains it.
  double share = 1;      // This fraction of the whole search lies in the box, for showing progress.

  std::size_t entriesKept() const { return outer->rows.capacity() + sizeof(PendingBox); }
};

// Bounds and splits boxes of conjunctions for the agenda. Each thread has an explorer of its own.
class ConjunctionExplorer {
 public:
  using Node = PendingBox;

  ConjunctionExplorer(const Conjunctions& rules, Collector& collector, const Monitor& monitor)
      : rules_(rules),
        problem_(rules.problem()),
        collector_(collector),
        monitor_(monitor),
        filter_(problem_, collector) {}

  // Returns up to two boxes, the more promising last. `tightenReach` works harder on their bounds for the objective.
  std::vector<PendingBox> explore(PendingBox node, bool tightenReach);
  std::vector<FoundRule> takeNewCandidates() { return filter_.takeNewCandidates(); }
  // Counts roughly the rows visited since the last call, which measures time in a way that is the same on every run.
  double takeWork() { return std::exchange(work_, 0); }

 private:
  std::vector<PendingBox> chooseConditions(PendingBox& node) const;
  std::optional<Narrowed> narrow(PendingBox& node, const BoxHistogram& histogram, bool tightenReach) const;
  void count(const UndecidedRows& rows, const Box& box, double cells);

  const Conjunctions& rules_;
  const Problem& problem_;
  Collector& collector_;
  const Monitor& monitor_;
  CandidateFilter filter_;
  double work_ = 0;
};

}  // namespace greenline
