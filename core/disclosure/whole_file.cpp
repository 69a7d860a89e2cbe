#include "core/disclosure/whole_file.h"

#include <algorithm>

namespace greenline {

WholeFile::WholeFile(const Analysis& analysis, PoolGuard& heldOut, int smallest)
    : analysis_(analysis),
      pool_(*analysis.inputs.pool),
      withholds_(smallest > 1),
      heldOut_(heldOut),
      whole_(pool_, smallest) {
  // The guard measures overlaps against the selection that was entered first.
  whole_.guard().enter(selectionsOf({}).whole);
}

RuleFigures WholeFile::figuresOf(const Selector& rule) const {
  return rule ? measureRule(pool_, analysis_.request, *rule) : measureCurrent(pool_, analysis_.request);
}

Selection WholeFile::selectionIn(const Pool& pool, const Selector& rule) const {
  return rule ? selectionOf(pool, *rule) : currentSelection(pool, analysis_.request);
}

const WholeFile::Selections& WholeFile::selectionsOf(const Selector& rule) {
  const auto [entry, isNew] = selections_.try_emplace(rule ? std::optional(formatRule(*rule)) : std::nullopt);
  Selections& made = entry->second;
  if (!isNew) return made;
  made = {selectionIn(pool_, rule), selectionIn(*analysis_.unseen, rule)};

  constexpr std::uint8_t kFails = 1;
  constexpr std::uint8_t kPasses = 2;
  std::vector<std::uint8_t> verdicts(analysis_.inputs.table.rowCount());
  const auto mark = [&](const Pool& part, const Selection& chosen) {
    for (std::size_t row = 0; row < part.size(); ++row)
      verdicts[part.sourceRows[row]] |= chosen[row] ? kPasses : kFails;
  };
  mark(*analysis_.searched, selectionIn(*analysis_.searched, rule));
  mark(*analysis_.unseen, made.heldOut);
  if (std::ranges::count(verdicts, kFails | kPasses) > 0) return made;
  Selection& both = made.ofBothParts.emplace(pool_.size());
  for (std::size_t row = 0; row < both.size(); ++row) both[row] = verdicts[pool_.sourceRows[row]] == kPasses;
  return made;
}

// The two parts' counts add up to that of one more selection, which could be subtracted from the whole file's.
bool WholeFile::allow(const Selector& rule, const CellsOf& cellsOf) {
  if (!withholds_) return true;
  const Selections& chosen = selectionsOf(rule);
  const auto allowIn = [&](PoolGuard& rows, const Selection& selection) {
    return rows.guard().allowSelected(rows.guard().enter(selection), cellsOf(rows));
  };
  return chosen.ofBothParts && allowIn(heldOut_, chosen.heldOut) && allowIn(whole_, *chosen.ofBothParts) &&
         allowIn(whole_, chosen.whole);
}

bool WholeFile::allowSelected(const Selector& rule) {
  return allow(rule, [](PoolGuard&) { return DisclosureGuard::Cells(); });
}

bool WholeFile::allowFocus(const Selector& rule) {
  return allow(rule, [](PoolGuard& rows) { return rows.guard().focusCells(); });
}

// The whole file's overlap less that of the rows searched gives the overlap of the held-out rows.
bool WholeFile::allowChange(const Selector& rule) {
  if (!withholds_) return true;
  const Selections& chosen = selectionsOf(rule);
  const auto allowIn = [](PoolGuard& rows, const Selection& selection) {
    return rows.guard().allowOverlap(rows.guard().enter(selection));
  };
  return allowIn(heldOut_, chosen.heldOut) && allowIn(whole_, chosen.whole);
}

std::optional<WholeFile::GroupCounts> WholeFile::countGroups(const Selector& rule, const std::set<std::string>& names) {
  std::vector<std::size_t> groups;
  for (std::size_t group = 0; group < pool_.groups.size(); ++group) {
    if (names.contains(pool_.groups[group].name)) groups.push_back(group);
  }
  // With no group column, the two lines are the two sides of each row's probability.
  const PoolSpec& spec = analysis_.request.pool;
  const bool isHalf = spec.group.empty();
  if (isHalf ? !allowFocus(rule) : !allow(rule, [&](PoolGuard& rows) { return rows.cellsOf(0, groups); }))
    return std::nullopt;
  const bool isFocusHalf = names.contains(spec.probability);
  const auto weightOf = [&](std::size_t row) {
    if (isHalf) return isFocusHalf ? pool_.focusWeight(row) : pool_.weight(row) - pool_.focusWeight(row);
    return std::ranges::binary_search(groups, pool_.groupOfRow[row]) ? pool_.weight(row) : 0;
  };
  const Selection& chosen = selectionsOf(rule).whole;
  GroupCounts counts;
  for (std::size_t row = 0; row < pool_.size(); ++row) {
    counts.applicants += weightOf(row);
    counts.selected += chosen[row] * weightOf(row);
  }
  return counts;
}

}  // namespace greenline
