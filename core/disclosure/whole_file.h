#pragma once

#include <functional>
#include <map>
#include <optional>
#include <set>
#include <string>

#include "core/analysis/analysis.h"
#include "core/disclosure/pool_guard.h"

namespace greenline {

// Counts rules on the whole file of an analysis with a holdout, and decides which counts may be printed. A reader can
// subtract the count on the rows searched, so ask only for what is already allowed there; the held-out rows must then
// allow it too. Only one thread at a time may use it.
class WholeFile {
 public:
  // An unset rule stands for a current selection that comes from a column.
  using Selector = std::optional<Rule>;
  struct GroupCounts {
    double applicants = 0;
    double selected = 0;
  };

  // The analysis and the guard of its held-out rows must outlive this object.
  WholeFile(const Analysis& analysis, PoolGuard& heldOut, int smallest);

  // The whole file is this many times as large as the rows searched.
  double scale() const { return pool_.totalWeight() / analysis_.searched->totalWeight(); }
  RuleFigures figuresOf(const Selector& rule) const;

  bool allowSelected(const Selector& rule);
  bool allowFocus(const Selector& rule);
  bool allowChange(const Selector& rule);
  // Counts the groups of these names together, if that may be printed.
  std::optional<GroupCounts> countGroups(const Selector& rule, const std::set<std::string>& names);

 private:
  struct Selections {
    Selection whole;
    Selection heldOut;
    // A rule with places cuts each part elsewhere than the whole, so this differs from `whole`. It is unset if a row
    // that counts several people passes in one part only.
    std::optional<Selection> ofBothParts;
  };
  using CellsOf = std::function<DisclosureGuard::Cells(PoolGuard&)>;

  Selection selectionIn(const Pool& pool, const Selector& rule) const;
  const Selections& selectionsOf(const Selector& rule);
  bool allow(const Selector& rule, const CellsOf& cellsOf);

  const Analysis& analysis_;
  const Pool& pool_;
  bool withholds_;
  PoolGuard& heldOut_;
  PoolGuard whole_;
  std::map<std::optional<std::string>, Selections> selections_;  // The key is the rule's text.
};

}  // namespace greenline
