#pragma once

#include <string>
#include <vector>

#include "core/analysis/analysis.h"
#include "core/disclosure/disclosure_guard.h"

namespace greenline {

// Labels a guard's cells, either by group or by intersection.
struct Labelling {
  struct Label {
    std::string name;
    bool inFocus = false;
    bool blank = false;  // A blank label covers those of a group who are in no intersection.
    DisclosureGuard::Cells cells;
  };

  std::vector<Label> labels;
  std::vector<std::size_t> labelOfCell;
};

// In this table, groups too small to stand alone share a line. Its ratios and tests are worked out afresh from its own
// lines, so they tell nothing more.
struct MergedGroups {
  std::vector<GroupFigures> lines;
  bool anyMerged = false;

  const GroupFigures* find(const std::string& name) const;
};

// Cuts the searched pool into its finest parts, and tabulates them as far as its guard allows. Only one thread at a
// time may use it.
class GroupTabulator {
 public:
  GroupTabulator(const Analysis& analysis, int smallest);

  DisclosureGuard& guard() { return guard_; }
  // Each allows as many lines as it can. A selection whose total is withheld gets none.
  MergedGroups groups(DisclosureGuard::Id id) { return tabulate(id, groups_); }
  MergedGroups intersections(DisclosureGuard::Id id) { return tabulate(id, intersections_); }

 private:
  MergedGroups tabulate(DisclosureGuard::Id id, const Labelling& labelling);

  bool countsPeople_;
  DisclosureGuard guard_;
  Labelling groups_;
  Labelling intersections_;
};

}  // namespace greenline
