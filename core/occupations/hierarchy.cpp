#include "core/occupations/hierarchy.h"

#include <fmt/format.h>

#include <algorithm>
#include <boost/graph/adjacency_list.hpp>
#include <boost/graph/breadth_first_search.hpp>

#include "core/base/error.h"
#include "core/base/format.h"
#include "core/base/text.h"
#include "core/table/cells/cell_text.h"

namespace greenline {
namespace {

constexpr std::string_view kFirstLevelOfOutline = "Major Group";

struct WrittenEntry {
  std::string_view code;
  std::string_view title;
  std::string_view parent;
};

std::vector<WrittenEntry> entriesOfList(const Table& table) {
  const std::size_t codes = table.column("code");
  const std::size_t titles = table.column("title");
  const std::size_t parents = table.column("parent");
  std::vector<WrittenEntry> entries;
  entries.reserve(table.rowCount());
  for (std::size_t row = 0; row < table.rowCount(); ++row) {
    entries.push_back(
        {trimmed(table.cell(row, codes)), trimmed(table.cell(row, titles)), trimmed(table.cell(row, parents))});
  }
  return entries;
}

// The BLS publishes the SOC with a column of codes for each level, then the titles. An entry belongs to the last one of
// a higher level before it.
std::vector<WrittenEntry> entriesOfOutline(const Table& table) {
  const std::size_t firstLevel = table.column(kFirstLevelOfOutline);
  const std::size_t titles = table.columnNames().size() - 1;
  std::vector<std::pair<std::size_t, std::string_view>> ancestors;
  std::vector<WrittenEntry> entries;
  entries.reserve(table.rowCount());
  for (std::size_t row = 0; row < table.rowCount(); ++row) {
    std::size_t level = firstLevel;
    while (level + 1 < titles && trimmed(table.cell(row, level)).empty()) ++level;
    while (!ancestors.empty() && ancestors.back().first >= level) ancestors.pop_back();
    entries.push_back({trimmed(table.cell(row, level)), trimmed(table.cell(row, titles)),
                       ancestors.empty() ? std::string_view() : ancestors.back().second});
    ancestors.emplace_back(level, entries.back().code);
  }
  return entries;
}

}  // namespace

struct Hierarchy::Graph {
  using Edges = boost::adjacency_list<boost::vecS, boost::vecS, boost::undirectedS>;

  struct Search {
    std::vector<int> distance;
    std::vector<std::size_t> previous;
  };

  Search from(std::span<const int> sources) const {
    const std::size_t size = boost::num_vertices(edges);
    Search search{std::vector<int>(size), std::vector<std::size_t>(size)};
    std::vector<boost::default_color_type> colours(size, boost::white_color);
    boost::queue<Edges::vertex_descriptor> queue;
    const auto visitor =
        boost::make_bfs_visitor(std::pair(boost::record_distances(search.distance.data(), boost::on_tree_edge()),
                                          boost::record_predecessors(search.previous.data(), boost::on_tree_edge())));
    boost::breadth_first_visit(edges, sources.begin(), sources.end(), queue, visitor, colours.data());
    return search;
  }

  Edges edges;
};

Hierarchy::Hierarchy(const Table& table) {
  readEntries(table);
  auto graph = std::make_shared<Graph>();
  for (int entry = kRoot + 1; entry < size(); ++entry) {
    entries_[entries_[entry].parent].children.push_back(entry);
    boost::add_edge(entries_[entry].parent, entry, graph->edges);
  }
  graph_ = std::move(graph);
  refuseCycles(table);
  refuseGreatDepth(table);

  // In a tree, the leaf farthest from any leaf is one end of a longest path.
  const std::vector<int> leaves = leavesUnder(kRoot);
  int end = leaves.front();
  for (int sweep = 0; sweep < 2; ++sweep) {
    const std::vector<int> distances = distancesFrom(std::span(&end, 1));
    end = *std::ranges::max_element(leaves, {}, [&](int leaf) { return distances[leaf]; });
    longestPath_ = distances[end];
  }
}

bool Hierarchy::isHeldBy(const Table& table) {
  return table.findColumn("parent") || table.findColumn(kFirstLevelOfOutline);
}

void Hierarchy::readEntries(const Table& table) {
  const bool outline = !table.findColumn("parent") && table.findColumn(kFirstLevelOfOutline);
  const std::vector<WrittenEntry> written = outline ? entriesOfOutline(table) : entriesOfList(table);
  if (table.rowCount() == 0) throw DataError(table.name() + " has no entries below its header.");

  // Entry n is row n - 1.
  entries_.resize(1);
  for (std::size_t row = 0; row < table.rowCount(); ++row) {
    const std::string code(written[row].code);
    if (code.empty()) throw DataError(table.placeOf(row) + ": the code is blank. Give every entry a code of its own.");
    if (const auto [first, isNew] = entryOfCode_.emplace(folded(code), size()); !isNew) {
      throw DataError(fmt::format("{}: the code \"{}\" is repeated (first at {}). Give every entry a code of its own.",
                                  table.placeOf(row), code, table.placeOf(first->second - 1)));
    }
    const std::string title(written[row].title);
    entries_.push_back({code, title.empty() ? code : title, kRoot, {}});
  }
  for (std::size_t row = 0; row < table.rowCount(); ++row) {
    const std::string_view code = written[row].parent;
    const std::optional<int> parent = find(code);
    // R writes no parent as NA, and databases as NULL.
    if (!parent && !isUsualMissingCode(code)) {
      throw DataError(fmt::format(
          "{}: unknown parent \"{}\". Add an entry with that code, or leave the parent blank for a top-level entry.",
          table.placeOf(row), code));
    }
    entries_[row + 1].parent = parent.value_or(kRoot);
  }
}

void Hierarchy::refuseCycles(const Table& table) const {
  std::vector<int> walkThatPassed(entries_.size(), kRoot);
  for (int start = kRoot + 1; start < size(); ++start) {
    int entry = start;
    for (; entry != kRoot && walkThatPassed[entry] == kRoot; entry = entries_[entry].parent) {
      walkThatPassed[entry] = start;
    }
    if (walkThatPassed[entry] != start) continue;
    std::vector<std::string> cycle{entries_[entry].code};
    for (int next = entries_[entry].parent; next != entry; next = entries_[next].parent) {
      cycle.push_back(entries_[next].code);
    }
    throw DataError(fmt::format("{}: \"{}\" is its own ancestor, in a cycle of {}. Give one of them another parent.",
                                table.placeOf(entry - 1), entries_[entry].code, quotedList(cycle)));
  }
}

void Hierarchy::refuseGreatDepth(const Table& table) const {
  const std::vector<int> levels = distancesFrom(std::span(&kRoot, 1));
  const auto tooDeep = std::ranges::find(levels, kMostLevels + 1);
  if (tooDeep == levels.end()) return;
  const auto entry = tooDeep - levels.begin();
  throw DataError(fmt::format(
      "{}: \"{}\" lies too deep. The limit on a hierarchy's depth is {} levels, and this one has {}. Check that the "
      "column \"parent\" names each entry's group.",
      table.placeOf(entry - 1), entries_[entry].code, formatCount(kMostLevels), formatCount(std::ranges::max(levels))));
}

std::optional<int> Hierarchy::find(std::string_view code) const {
  auto found = entryOfCode_.find(folded(code));
  // pandas writes 2 as 2.0 in a column with blanks. Other codes stay apart: 1.1 is not 1.10.
  if (found == entryOfCode_.end() && code.ends_with(".0"))
    found = entryOfCode_.find(folded(code.substr(0, code.size() - 2)));
  return found == entryOfCode_.end() ? std::nullopt : std::optional(found->second);
}

std::vector<int> Hierarchy::leavesUnder(int entry) const {
  std::vector<int> leaves;
  for (std::vector<int> waiting{entry}; !waiting.empty();) {
    const int next = waiting.back();
    waiting.pop_back();
    if (isLeaf(next)) leaves.push_back(next);
    waiting.insert(waiting.end(), entries_[next].children.rbegin(), entries_[next].children.rend());
  }
  return leaves;
}

std::vector<int> Hierarchy::distancesFrom(std::span<const int> sources) const {
  return graph_->from(sources).distance;
}

std::vector<int> Hierarchy::path(std::span<const int> sources, std::span<const int> targets) const {
  const Graph::Search search = graph_->from(sources);
  std::vector<int> entries{*std::ranges::min_element(targets, {}, [&](int end) { return search.distance[end]; })};
  while (search.distance[entries.back()] > 0) entries.push_back(static_cast<int>(search.previous[entries.back()]));
  std::ranges::reverse(entries);
  return entries;
}

}  // namespace greenline
