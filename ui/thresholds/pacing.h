#pragma once

#include <QTimer>
#include <QWidget>

#include "core/base/monitor.h"
#include "core/pool/pool.h"

// Keeps a drag smooth while background work follows it.
namespace greenline {

// Quick work should not make a view blink. While its result is awaited, repaints are put off for a moment: by then the
// view has either its new content or, rightly, none.
class RepaintHold : public QTimer {
 public:
  static constexpr int kMilliseconds = 120;

  explicit RepaintHold(QWidget* view);
  void setWaiting(bool waiting);

 private:
  QWidget* view_;
  bool waiting_ = false;
};

// For work that every mouse move restarts. On a large pool it waits for the mouse to rest, so as not to take the
// processor from the drag for a result that would be thrown away. Throws Cancelled.
void waitForRest(const Pool& pool, const Monitor& monitor);

}  // namespace greenline
