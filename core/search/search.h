#pragma once

#include <chrono>
#include <limits>

#include "core/base/monitor.h"
#include "core/search/collector.h"

namespace greenline {

using Clock = std::chrono::steady_clock;

// What one search may spend.
struct Allowance {
  const Monitor* monitor = nullptr;
  int threads = 1;
  Clock::time_point deadline = Clock::time_point::max();
  // From this time on, the search takes the most hopeful box first, which raises its proven bound.
  Clock::time_point proveFrom = Clock::time_point::max();
  // In rows visited. Unlike a deadline, this ends a search on one thread at the same place on every run.
  double work = std::numeric_limits<double>::infinity();
  bool stoppable = true;  // Whether Monitor::stop ends it. Cancelling always does.
  Range progress;         // The part of the progress bar that this search fills; none by default.
};

struct SearchOutcome {
  bool finished = false;
  Grade similarityBound = 0;  // If not: no rule that was wanted and missed is more similar than this.
  double work = 0;
};

// Branch and bound over the rules of a box. When it finishes, the collector has seen every rule that it wants.
SearchOutcome search(const Problem& problem, const Box& box, Collector& collector, const Allowance& allowance);

}  // namespace greenline
