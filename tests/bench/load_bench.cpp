// usage: load_bench FILE [RUNS]
// Times reading a table as far as fread goes: every column typed, as amounts if it can be and as categories if not.
#include <fmt/format.h>

#include <algorithm>
#include <chrono>
#include <cstdlib>
#include <vector>

#include "core/table/load.h"

namespace greenline {
namespace {

std::size_t loadAndType(const char* path) {
  const Table table = loadTable({.path = path});
  for (std::size_t column = 0; column < table.columnNames().size(); ++column) {
    try {
      table.numbers(column);
    } catch (const NotANumber&) {
      table.categories(column);
    }
  }
  return table.rowCount();
}

}  // namespace
}  // namespace greenline

int main(int argc, char** argv) try {
  if (argc < 2) throw greenline::UsageError("usage: load_bench FILE [RUNS]");
  std::vector<double> seconds(argc > 2 ? std::max(1, std::atoi(argv[2])) : 5);
  std::size_t rows = 0;
  for (double& run : seconds) {
    const auto start = std::chrono::steady_clock::now();
    rows = greenline::loadAndType(argv[1]);
    run = std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
  }
  std::sort(seconds.begin(), seconds.end());
  fmt::print("rows {} best {:.3f} median {:.3f} seconds\n", rows, seconds.front(), seconds[seconds.size() / 2]);
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 1;
}
