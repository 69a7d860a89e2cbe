#include "ui/workspace/workspace_page.h"

namespace greenline {

bool WorkspacePage::busy() const {
  return !busyJobs_.isEmpty();
}

void WorkspacePage::watch(Job& job) {
  const auto note = [this, &job](bool busy) {
    busyJobs_.removeAll(&job);
    if (busy) busyJobs_.append(&job);
    emit busyChanged();
  };
  connect(&job, &Job::busyChanged, this, note);
  note(job.busy());
}

}  // namespace greenline
