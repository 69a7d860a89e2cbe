#pragma once

#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "core/table/table.h"

namespace greenline {

// A hierarchy is a tree of job titles with one unnamed root above its top entries. It does not change once made, so any
// thread may read it.
class Hierarchy {
 public:
  static constexpr int kRoot = 0;
  // Real hierarchies have about five levels. The work grows with the depth times the number of leaves.
  static constexpr int kMostLevels = 1000;

  struct Entry {
    std::string code;
    std::string title;
    int parent = kRoot;
    std::vector<int> children;  // These are in the order of the file.
  };

  // Reads the columns code, title and parent, or the BLS's workbook of the SOC structure. Throws DataError, naming the
  // line, for a repeated code, an unknown parent, a cycle or too many levels.
  explicit Hierarchy(const Table& table);
  static bool isHeldBy(const Table& table);

  // Entries are numbered from kRoot, which is counted.
  int size() const { return static_cast<int>(entries_.size()); }
  const Entry& operator[](int entry) const { return entries_[entry]; }
  std::optional<int> find(std::string_view code) const;
  bool isLeaf(int entry) const { return entries_[entry].children.empty(); }
  std::vector<int> leavesUnder(int entry) const;

  // Returns, for every entry, the length of the shortest path from any of `sources`.
  std::vector<int> distancesFrom(std::span<const int> sources) const;
  // Returns the entries on a shortest path from any of `sources` to any of `targets`, with both ends.
  std::vector<int> path(std::span<const int> sources, std::span<const int> targets) const;
  // Returns the length of the longest path between two leaves.
  int longestPath() const { return longestPath_; }

 private:
  struct Graph;

  void readEntries(const Table& table);
  void refuseCycles(const Table& table) const;
  void refuseGreatDepth(const Table& table) const;

  std::vector<Entry> entries_;
  std::unordered_map<std::string, int> entryOfCode_;
  std::shared_ptr<const Graph> graph_;
  int longestPath_ = 0;
};

}  // namespace greenline
