#include "ui/common/job.h"

#include <QCoreApplication>
#include <QThreadPool>
#include <QtConcurrentRun>
#include <algorithm>

#include "ui/common/text.h"

namespace greenline {
namespace {

constexpr int kPollMilliseconds = 100;
// A long search must not hold up a short job, however few cores there are.
constexpr int kJobsAtOnce = 32;

int busyJobs = 0;

}  // namespace

struct Job::Task {
  StagedWork work;
  Failure failure;
  std::uint64_t generation = 0;
  Monitor monitor;
  Delivery delivery;
  std::exception_ptr error;
};

Job::Job(QObject* parent) : QObject(parent) {
  QThreadPool* threads = QThreadPool::globalInstance();
  threads->setMaxThreadCount(std::max(threads->maxThreadCount(), kJobsAtOnce));
  poll_.setInterval(kPollMilliseconds);
  connect(&poll_, &QTimer::timeout, this, [this] { emit progressed(waiting_ ? 0 : running_->monitor.progress()); });
  connect(&watcher_, &QFutureWatcherBase::resultReadyAt, this, &Job::deliverStage);
  connect(&watcher_, &QFutureWatcherBase::finished, this, &Job::finish);
}

Job::~Job() {
  blockSignals(true);
  cancel();
}

void Job::cancel() {
  ++generation_;
  waiting_.reset();
  if (running_) running_->monitor.cancel();
  setBusy(false);
}

void Job::stop() {
  if (const auto& latest = waiting_ ? waiting_ : running_) latest->monitor.stop();
}

void Job::waitUntilAllIdle() {
  // The last job to end may have queued a call that starts another, so only a whole round with none will do.
  for (bool wasBusy = true; wasBusy || busyJobs > 0;) {
    wasBusy = busyJobs > 0;
    // Inside a queued call, Qt's event loop does not wake for the events that were queued behind that call.
    QCoreApplication::sendPostedEvents();
    QCoreApplication::processEvents(busyJobs > 0 ? QEventLoop::WaitForMoreEvents : QEventLoop::AllEvents);
  }
}

void Job::enqueue(StagedWork work, const Failure& failure) {
  waiting_ = std::make_shared<Task>();
  waiting_->work = std::move(work);
  waiting_->failure = failure;
  waiting_->generation = ++generation_;
  if (running_) {
    running_->monitor.cancel();
  } else {
    runWaiting();
  }
  setBusy(true);
}

void Job::runWaiting() {
  running_ = std::exchange(waiting_, nullptr);
  watcher_.setFuture(QtConcurrent::run([task = running_](QPromise<Delivery>& stages) {
    try {
      task->delivery = task->work(task->monitor, stages);
    } catch (...) {
      task->error = std::current_exception();
    }
  }));
}

void Job::deliverStage(int index) {
  if (running_ && running_->generation == generation_) watcher_.resultAt(index)();
}

void Job::finish() {
  const std::shared_ptr<Task> task = std::exchange(running_, nullptr);
  if (waiting_) return runWaiting();
  setBusy(false);
  if (task->generation != generation_) return;
  if (!task->error) {
    task->delivery();
  } else if (task->failure) {
    task->failure(task->error);
  } else {
    emit failed(messageOf(task->error));
  }
}

void Job::setBusy(bool busy) {
  if (busy == busy_) return;
  busy_ = busy;
  busyJobs += busy ? 1 : -1;
  if (busy) {
    poll_.start();
  } else {
    poll_.stop();
  }
  emit busyChanged(busy);
}

QString messageOf(const std::exception_ptr& error) {
  try {
    std::rethrow_exception(error);
  } catch (const std::bad_alloc&) {
    return Job::tr("There is not enough memory for this. Close other programs or use a smaller file.");
  } catch (const std::exception& caught) {
    return messageText(caught.what());
  }
}

}  // namespace greenline
