#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/occupations/hierarchy.h"

namespace greenline {

// An occupation is a row of the workforce table, or a leaf of the hierarchy that no row covers.
struct Occupation {
  std::string name;  // No two occupations have the same name.
  std::vector<int> leaves;
  std::optional<double> workers;
  std::vector<std::optional<double>> shares;  // There is one for each group, unset where it is withheld.
  std::vector<std::optional<double>> margins;
  bool hasRow = true;
};

// Says what the occupations under one entry of the hierarchy add up to, each counted once.
struct WorkforceTotal {
  std::optional<double> workers;
  std::optional<double> share;  // This is weighted by employment, over the occupations that have a figure.
};

// Holds the figures of every occupation. It does not change once made, so any thread may read it.
class Workforce {
 public:
  // Reads the columns occupation, soc_codes, employed_thousands, moe_<group> and pct_<group>, for which share_<group>
  // or count_<group> may stand. Throws DataError.
  Workforce(const Table& table, const Hierarchy& hierarchy);

  const std::vector<Occupation>& occupations() const { return occupations_; }
  std::optional<int> find(std::string_view name) const;
  // Returns the occupations that cover a leaf at or under the entry. There is always at least one.
  const std::vector<int>& under(int entry) const { return under_[entry]; }
  WorkforceTotal total(int entry, int group) const;

  // Lists the groups that have figures, as they read in a sentence: women, Black.
  const std::vector<std::string>& groups() const { return groups_; }
  // Throws DataError, listing the groups, if there is no such group.
  int group(std::string_view name) const;
  // Returns 0.5 for women, and otherwise the group's share of the whole workforce, if that is known.
  std::optional<double> defaultTarget(int group) const;
  bool aimsAtHalf(int group) const;

  // Says whether the share rests on few workers or has a wide margin of error.
  bool isNoisy(const Occupation& occupation, int group) const;
  const std::vector<std::string>& notices() const { return notices_; }

 private:
  void readRows(const Table& table, const Hierarchy& hierarchy);
  void readShares(const Table& table);
  void indexByEntry(const Hierarchy& hierarchy);

  std::string source_;
  std::vector<Occupation> occupations_;
  std::vector<std::vector<int>> under_;
  std::vector<std::string> groups_;
  double fewWorkers_ = 0;
  std::vector<std::string> notices_;
};

// Says whether a title is a remainder, such as "Managers, all other" or "Other drafters", rather than a job that could
// be advertised.
bool isCatchAll(std::string_view title);

}  // namespace greenline
