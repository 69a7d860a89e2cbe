#pragma once

#include <map>
#include <string>
#include <vector>

#include "core/analysis/analysis.h"
#include "core/disclosure/disclosure_guard.h"
#include "core/disclosure/finest_parts.h"
#include "core/pool/compared_groups.h"

namespace greenline {

// Labels a guard's cells, by group, by side or by intersection.
struct Labelling {
  struct Label {
    std::string name;
    bool inFocus = false;
    bool blank = false;  // A blank label covers those of a group who are in no intersection.
    DisclosureGuard::Cells cells;
  };

  std::vector<Label> labels;
  std::vector<std::size_t> labelOfCell;
  std::vector<std::string>
      columns{};  // A label's name holds a value of each of these, where that alone may say little.
};

// In this table, groups too small to stand alone share a line. Such a line has no ratio and no test, and if the
// reference is in one, no line has: they would not be the groups' own.
struct MergedGroups {
  struct Naming {
    std::string label;  // Unlike the line's name, this adds the column to a value that says little alone.
    std::vector<std::string> members;
  };

  std::vector<GroupFigures> lines;
  bool anyMerged = false;
  std::map<std::string, Naming> namings;  // The key is a line's name.

  bool isJoined(const GroupFigures& line) const { return namings.at(line.name).members.size() > 1; }
  bool isCompared(const GroupFigures& line) const { return !anyMerged || line.reference || line.impactRatio; }
  const GroupFigures* find(const std::string& name) const;
};

// Copies each group's test across strata to its line, where it and the reference have lines of their own.
void addStrata(MergedGroups& shown, const std::vector<GroupFigures>& groups);

// Cuts the searched pool into its finest parts, and tabulates them as far as its guard allows. Only one thread at a
// time may use it.
class GroupTabulator {
 public:
  GroupTabulator(const Analysis& analysis, int smallest);

  DisclosureGuard& guard() { return guard_; }
  // Asks to print how many of one group apply and are selected.
  bool allowGroup(DisclosureGuard::Id id, const ComparedGroup& group);
  // Each allows as many lines as it can. A selection whose total is withheld gets none.
  MergedGroups groups(DisclosureGuard::Id id, const Assessment& rule) {
    return tabulate(id, columns_.front(), rule.groups);
  }
  // This is empty where it would only repeat the groups.
  MergedGroups pooled(DisclosureGuard::Id id, const Assessment& rule);
  MergedGroups furtherGroups(DisclosureGuard::Id id, const Assessment& rule);
  MergedGroups intersections(DisclosureGuard::Id id, const Assessment& rule) {
    return tabulate(id, intersections_, rule.intersections);
  }

 private:
  GroupTabulator(const Analysis& analysis, const FinestParts& finest, int smallest);
  // `exact` is the same table with nothing withheld, which says what the reference is.
  MergedGroups tabulate(DisclosureGuard::Id id, const Labelling& labelling, const std::vector<GroupFigures>& exact);

  const Analysis& analysis_;
  DisclosureGuard guard_;
  std::vector<Labelling> columns_;  // There is one for each of the pool's group columns.
  Labelling pooled_;
  Labelling intersections_;
};

}  // namespace greenline
