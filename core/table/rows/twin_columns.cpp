#include "core/table/rows/twin_columns.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "core/base/text.h"

namespace greenline {
namespace {

bool holdSameCells(const Column& first, const Column& second) {
  const auto sameText = [&](std::uint32_t left, std::uint32_t right) {
    return trimmed(first.entries[left]) == trimmed(second.entries[right]);
  };
  return first.labelOfCode == second.labelOfCode && std::ranges::equal(first.entryOfRow, second.entryOfRow, sameText);
}

}  // namespace

std::vector<std::string> markTwinColumns(std::span<Column> columns, std::span<const std::string> names) {
  std::map<std::string, std::vector<std::size_t>> columnsOfName;
  for (std::size_t index = 0; index < names.size(); ++index) {
    if (!names[index].empty()) columnsOfName[folded(names[index])].push_back(index);
  }
  std::vector<std::string> notices;
  for (const auto& [name, indices] : columnsOfName) {
    const std::size_t first = indices.front();
    const std::span<const std::size_t> others = std::span(indices).subspan(1);
    const auto isTwin = [&](std::size_t index) { return holdSameCells(columns[first], columns[index]); };
    if (others.empty() || !std::ranges::all_of(others, isTwin)) continue;
    for (const std::size_t index : others) columns[index].repeatsEarlierColumn = true;
    notices.push_back(fmt::format("{} columns are called {} and hold the same cells. The name stands for the first.",
                                  indices.size(), quotedCell(names[first])));
  }
  return notices;
}

}  // namespace greenline
