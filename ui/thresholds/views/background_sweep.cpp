#include "ui/thresholds/views/background_sweep.h"

#include "ui/thresholds/pacing.h"

namespace greenline {

BackgroundSweep::BackgroundSweep(QObject* parent) : QObject(parent) {
  outdatedDelay_.setSingleShot(true);
  connect(&outdatedDelay_, &QTimer::timeout, this, &BackgroundSweep::outdated);
  connect(&job_, &Job::failed, this, [this](const QString& message) {
    outdatedDelay_.stop();
    emit outdated();
    emit failed(message);
  });
}

void BackgroundSweep::request(const std::shared_ptr<const Pool>& pool, const SweepSpec& spec) {
  if (spec == spec_) return;
  spec_ = spec;
  if (!job_.busy()) outdatedDelay_.start(RepaintHold::kMilliseconds);
  job_.start(
      [pool, spec](const Monitor& monitor) {
        waitForRest(*pool, monitor);
        return sweepCutoffs(*pool, spec, monitor);
      },
      [this](const Sweep& sweep) {
        outdatedDelay_.stop();
        emit swept(sweep);
      });
}

}  // namespace greenline
