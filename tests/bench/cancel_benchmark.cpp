// Cancels loading and analysing a table at moments spread over the whole, and prints the longest wait.
// Usage: cancel_benchmark TABLE.csv. The table has the scores s1, s2 and s3, and a column `group` that holds B.
#include <fmt/format.h>

#include <algorithm>
#include <chrono>
#include <future>

#include "core/analysis/analysis.h"
#include "core/table/load.h"

namespace greenline {
namespace {

using Milliseconds = std::chrono::duration<double, std::milli>;

// Empty if the work was done before it could be cancelled.
std::optional<Milliseconds> waitAfterCancelling(const std::string& path, Milliseconds moment) {
  const Request request{.pool = {.group = "group", .focus = {"B"}, .scores = {"s1", "s2", "s3"}},
                        .current = parseRule("s1 >= 55"),
                        .goal = {.target = 0.24}};
  Monitor monitor;
  auto work = std::async(std::launch::async, [&] { analyse({loadTable({path}, monitor)}, request, monitor); });
  if (work.wait_for(moment) == std::future_status::ready) {
    work.get();
    return std::nullopt;
  }
  const auto cancelled = std::chrono::steady_clock::now();
  monitor.cancel();
  work.wait();
  return std::chrono::steady_clock::now() - cancelled;
}

}  // namespace
}  // namespace greenline

int main(int argc, char** argv) try {
  using greenline::Milliseconds;
  if (argc < 2) throw greenline::UsageError("Usage: cancel_benchmark TABLE.csv");
  Milliseconds longest{};
  int moments = 0;
  for (Milliseconds moment(200); const auto wait = greenline::waitAfterCancelling(argv[1], moment); moment *= 1.3) {
    longest = std::max(longest, *wait);
    ++moments;
  }
  fmt::print("Longest wait after Cancel, over {} moments: {:.0f} ms\n", moments, longest.count());
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 1;
}
