#pragma once

#include <atomic>

#include "core/base/error.h"

namespace greenline {

// The link between long work and whoever waits for it. Both sides poll; any thread may call anything.
class Monitor {
 public:
  // The result is no longer wanted: the work throws Cancelled.
  void cancel() { cancelled_ = true; }
  // A search ends early with its best rule so far, as at its time limit.
  void stop() { stopped_ = true; }

  bool cancelled() const { return cancelled_; }
  bool stopped() const { return stopped_; }
  void throwIfCancelled() const {
    if (cancelled_) throw Cancelled();
  }

  void report(double fractionDone) const { progress_ = fractionDone; }
  double progress() const { return progress_; }

 private:
  std::atomic<bool> cancelled_ = false;
  std::atomic<bool> stopped_ = false;
  mutable std::atomic<double> progress_ = 0;
};

}  // namespace greenline
