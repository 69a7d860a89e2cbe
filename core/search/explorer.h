#pragma once

#include <memory>
#include <vector>

#include "core/search/judge.h"
#include "core/search/narrowing.h"

namespace greenline {

// A box that is still to be searched.
struct Node {
  Box box;
  std::shared_ptr<const OpenRows> outer;
  Grades reach;  // No rule in it does better on either measure.
  Multipliers multipliers{};
  bool surveyed = false;  // It, or a box around it.
  double share = 1;       // Of the whole search, for showing progress.
};

// One thread's part of the search: takes a box, offers the rules it meets, and returns what is left of it.
class Explorer {
 public:
  Explorer(const Problem& problem, Collector& collector, const Monitor& monitor)
      : problem_(problem), collector_(collector), monitor_(monitor), judge_(problem, collector) {}

  // Up to two boxes, the more promising last. `tightenReach` works harder on their similarity bounds.
  std::vector<Node> explore(Node node, bool tightenReach);

  Judge& judge() { return judge_; }
  // Roughly the rows visited since the last call: a measure of time that is the same on every run.
  double takeWork() { return std::exchange(work_, 0); }

 private:
  std::vector<Node> chooseConditions(Node& node) const;
  std::optional<Narrowed> narrow(Node& node, const Survey& surveyed, bool tightenReach) const;
  void count(const OpenRows& rows, const Box& box, double cells);

  const Problem& problem_;
  Collector& collector_;
  const Monitor& monitor_;
  Judge judge_;
  double work_ = 0;
};

}  // namespace greenline
