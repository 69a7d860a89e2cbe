#pragma once

#include <QObject>
#include <QTimer>

#include "core/distribution/sweep.h"
#include "ui/common/job.h"

namespace greenline {

// Keeps one sweep of cutoffs up to date in the background. Only the GUI thread may call it.
class BackgroundSweep : public QObject {
  Q_OBJECT

 public:
  explicit BackgroundSweep(QObject* parent = nullptr);

  // Does nothing if this is what was last asked for.
  void request(const std::shared_ptr<const Pool>& pool, const SweepSpec& spec);

 signals:
  void swept(const greenline::Sweep& sweep);
  // The last sweep no longer holds, and the next is not quick enough to take its place unseen.
  void outdated();
  void failed(const QString& message);

 private:
  std::optional<SweepSpec> spec_;
  QTimer outdatedDelay_;
  Job job_;
};

}  // namespace greenline
