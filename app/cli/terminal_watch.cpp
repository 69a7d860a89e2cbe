#include "app/cli/terminal_watch.h"

#include <fmt/format.h>

#include <chrono>
#include <condition_variable>
#include <csignal>
#include <iostream>
#include <mutex>

#ifdef _WIN32
#include <io.h>
#else
#include <unistd.h>
#endif

namespace greenline {
namespace {

std::atomic<Monitor*> watchedMonitor = nullptr;

void stopSearch(int /*signal*/) {
  if (Monitor* monitor = watchedMonitor) monitor->stop();
  std::signal(SIGINT, SIG_DFL);
}

bool isTerminal(const std::ostream& stream) {
#ifdef _WIN32
  return &stream == &std::cerr && _isatty(2) != 0;
#else
  return &stream == &std::cerr && isatty(STDERR_FILENO) != 0;
#endif
}

void showProgress(const std::stop_token& done, const Monitor& monitor) {
  std::mutex mutex;
  std::unique_lock lock(mutex);
  std::condition_variable_any pause;
  std::string line;
  while (!pause.wait_for(lock, done, std::chrono::milliseconds(300), [&] { return done.stop_requested(); })) {
    line = fmt::format("Searching: {:3.0f}%. Ctrl-C stops with the best rule so far.", 100 * monitor.progress());
    std::cerr << '\r' << line << std::flush;
  }
  // The terminal may have echoed ^C after the line.
  if (!line.empty()) std::cerr << '\r' << std::string(line.size() + 2, ' ') << '\r' << std::flush;
}

}  // namespace

TerminalWatch::TerminalWatch(const Console& console) {
  watchedMonitor = &monitor_;
  previousHandler_ = std::signal(SIGINT, stopSearch);
  if (isTerminal(console.err)) progress_ = std::jthread(showProgress, std::cref(monitor_));
}

TerminalWatch::~TerminalWatch() {
  std::signal(SIGINT, previousHandler_);
  watchedMonitor = nullptr;
}

}  // namespace greenline
