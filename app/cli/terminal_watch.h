#pragma once

#include <thread>

#include "app/cli/command.h"
#include "core/base/monitor.h"

namespace greenline {

// While a watch lives, Ctrl-C stops the search with its best rule (a second Ctrl-C ends the program), and a terminal
// shows the progress. Only one may live at a time, so make and destroy it on the main thread. Any thread may use its
// monitor. The watch writes the progress to std::cerr from a thread of its own, so print nothing meanwhile.
class TerminalWatch {
 public:
  explicit TerminalWatch(const Console& console);
  ~TerminalWatch();
  TerminalWatch(const TerminalWatch&) = delete;
  TerminalWatch& operator=(const TerminalWatch&) = delete;

  const Monitor& monitor() const { return monitor_; }

 private:
  Monitor monitor_;
  void (*previousHandler_)(int);
  std::jthread progress_;
};

}  // namespace greenline
