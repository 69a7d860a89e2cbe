#pragma once

#include <atomic>

#include "core/base/error.h"

namespace greenline {

// Links long work to whoever waits for it. Both sides poll, and any thread may call any function.
class Monitor {
 public:
  // Says that the result is no longer wanted, so the work throws Cancelled.
  void cancel() { cancelled_ = true; }
  // Asks a search to end early with its best rule so far, as at its time limit.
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
