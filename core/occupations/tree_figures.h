#pragma once

#include <optional>
#include <vector>

#include "core/model/ranking.h"
#include "core/occupations/occupation_data.h"

namespace greenline {

// Holds the figures for one line of the tree.
struct EntryFigures {
  std::optional<double> workers;
  std::optional<double> share;
  std::optional<double> diversity;
  std::optional<double> margin;
  int distance = 0;     // This runs from the current occupation to the nearest leaf at or under the entry.
  bool hasRow = false;  // With a row and no share, the figure is withheld.
  bool shared = false;  // The figure is that of a row which also covers jobs elsewhere.
  bool noisy = false;
  bool catchAll = false;
  bool passes = false;  // It holds the current occupation, or an alternative to review.
  bool distant = false;
  std::optional<Pay> pay{};
};

// Returns the figures of each entry of the hierarchy.
std::vector<EntryFigures> figuresOfEntries(const OccupationData& data, const Substitutes& answer);

// Returns the entries from the current occupation to the named one, or none if there is no such occupation.
std::vector<int> pathToSubstitute(const OccupationData& data, const Substitutes& answer, std::string_view name);

}  // namespace greenline
