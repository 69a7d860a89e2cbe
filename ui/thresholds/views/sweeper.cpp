#include "ui/thresholds/views/sweeper.h"

#include "ui/thresholds/pacing.h"

namespace greenline {

Sweeper::Sweeper(QObject* parent) : QObject(parent) {
  patience_.setSingleShot(true);
  connect(&patience_, &QTimer::timeout, this, &Sweeper::outdated);
  connect(&job_, &Job::failed, this, [this](const QString& message) {
    patience_.stop();
    emit outdated();
    emit failed(message);
  });
}

void Sweeper::request(const std::shared_ptr<const Pool>& pool, const SweepSpec& spec) {
  if (spec == spec_) return;
  spec_ = spec;
  if (!job_.busy()) patience_.start(RepaintHold::kMilliseconds);
  job_.start(
      [pool, spec](const Monitor& monitor) {
        waitForRest(*pool, monitor);
        return sweepCutoffs(*pool, spec, monitor);
      },
      [this](const Sweep& sweep) {
        patience_.stop();
        emit swept(sweep);
      });
}

}  // namespace greenline
