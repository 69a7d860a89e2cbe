#include "core/analysis/group_tables.h"

#include <algorithm>
#include <array>

#include "core/analysis/breakdowns.h"
#include "core/request/aim.h"
#include "core/request/names.h"

namespace greenline {
namespace {

class GroupTableMaker {
 public:
  GroupTableMaker(const Analysis& analysis, const Selection& selection)
      : analysis_(analysis), pool_(*analysis.searched), spec_(analysis.request.pool), selection_(selection) {}

  std::vector<GroupFigures> tableOf(const Partition& partition, std::optional<std::size_t> reference,
                                    std::optional<double> poolSize) const {
    const std::vector<Totals> selected = partition.selectedMass(pool_, selection_);
    std::vector<GroupFigures> groups;
    for (std::size_t at = 0; at < selected.size(); ++at) {
      const Partition::Part& part = partition.parts[at];
      if (!spec_.group.empty()) {
        add(groups, part, selected[at].all);
        continue;
      }
      const std::string suffix = part.name.empty() ? "" : " × " + part.name;
      add(groups, {"Focus group" + suffix, true, {part.mass.focus}}, selected[at].focus);
      add(groups, {"Everyone else" + suffix, false, {part.mass.all - part.mass.focus}},
          selected[at].all - selected[at].focus);
    }
    return compare(std::move(groups), reference, poolSize);
  }

  // Gives all in focus and all the rest as two groups.
  std::vector<GroupFigures> pooledTable(const std::vector<GroupFigures>& groups) const {
    if (!pool_.hasFocus || !spec_.probability.empty()) return {};
    const Partition& partition = analysis_.breakdowns->groups;
    std::vector<Partition::Part> sides = {{focusName(spec_), true}, {"Everyone else"}};
    std::array<double, 2> selected{};
    for (std::size_t at = 0; at < groups.size(); ++at) {
      const std::size_t side = groups[at].inFocus ? 0 : 1;
      sides[side].mass += partition.parts[at].mass;
      sides[side].squaredMass += partition.parts[at].squaredMass;
      selected.at(side) += groups[at].selected * pool_.massPerWeight;
    }
    std::vector<GroupFigures> lines;
    for (const std::size_t side : {0, 1}) add(lines, sides[side], selected.at(side));
    if (lines.size() < 2) return {};
    lines = compare(std::move(lines), 1, std::nullopt);
    addStrata(lines, [&](std::size_t row) { return pool_.groups[pool_.groupOfRow[row]].inFocus ? 0U : 1U; });
    return lines;
  }

  // `lineOfRow` gives a row's place in the table, or its length for none.
  template <typename LineOfRow>
  void addStrata(std::vector<GroupFigures>& lines, const LineOfRow& lineOfRow) const {
    const std::optional<Partition>& strata = analysis_.breakdowns->strata;
    if (!strata || lines.empty() || !lines.front().pFisher || pool_.massPerWeight != 1) return;
    const std::size_t count = strata->parts.size();
    std::vector<SelectionCounts> cells((lines.size() + 1) * (count + 1));
    for (std::size_t row = 0; row < pool_.size(); ++row) {
      SelectionCounts& cell = cells[lineOfRow(row) * (count + 1) + strata->partOfRow[row]];
      cell = {cell.selected + selection_[row] * pool_.mass(row), cell.applicants + pool_.mass(row)};
    }
    const auto reference =
        static_cast<std::size_t>(std::ranges::find_if(lines, &GroupFigures::reference) - lines.begin());
    std::vector<Stratum> pairs(count);
    for (std::size_t line = 0; line < lines.size(); ++line) {
      for (std::size_t at = 0; at < count; ++at)
        pairs[at] = {cells[line * (count + 1) + at], cells[reference * (count + 1) + at]};
      if (line != reference) lines[line].stratified = compareAcross(pairs);
    }
  }

 private:
  void add(std::vector<GroupFigures>& groups, const Partition::Part& part, double selected) const {
    const double mass = part.mass.all;
    if (mass <= 0) return;
    groups.push_back({part.name, part.inFocus, mass / pool_.massPerWeight, selected / pool_.massPerWeight});
    if (pool_.weightKind == WeightKind::Survey && part.squaredMass > 0)
      groups.back().effectiveApplicants = mass * mass / part.squaredMass;
  }

  std::vector<GroupFigures> compare(std::vector<GroupFigures> groups, std::optional<std::size_t> reference,
                                    std::optional<double> poolSize) const {
    const bool countsPeople = pool_.weightKind == WeightKind::Count && !spec_.group.empty();
    return compareGroupsBy({countsPeople, analysis_.request.checks.confidence, reference, poolSize}, std::move(groups));
  }

  const Analysis& analysis_;
  const Pool& pool_;
  const PoolSpec& spec_;
  const Selection& selection_;
};

}  // namespace

void addGroupTables(Assessment& rule, const Analysis& analysis, const Selection& selection, const Monitor& monitor) {
  const Analysis::Breakdowns& breakdowns = *analysis.breakdowns;
  const GroupTableMaker maker(analysis, selection);
  const auto tableWithStrata = [&](const Partition& partition, std::optional<std::size_t> reference) {
    monitor.throwIfCancelled();
    std::vector<GroupFigures> lines = maker.tableOf(partition, reference, analysis.searched->totalWeight());
    maker.addStrata(lines, [&](std::size_t row) { return partition.partOfRow[row]; });
    return lines;
  };
  rule.groups = tableWithStrata(breakdowns.groups, breakdowns.reference);
  rule.pooled = maker.pooledTable(rule.groups);
  for (const Partition& further : breakdowns.furtherGroups)
    rule.furtherGroups.push_back(tableWithStrata(further, std::nullopt));
  if (breakdowns.intersections)
    rule.intersections = maker.tableOf(*breakdowns.intersections, std::nullopt, std::nullopt);
}

std::vector<std::string> referenceWarnings(const Assessment& rule) {
  std::vector<std::string> warnings = {referenceWarning(rule.groups)};
  std::ranges::transform(rule.furtherGroups, std::back_inserter(warnings), referenceWarning);
  warnings.push_back(referenceWarning(rule.intersections));
  std::erase(warnings, "");
  return warnings;
}

void addHarms(Assessment& rule, const Analysis& analysis) {
  const Assessment& current = analysis.current;
  const bool helpsFocus = rule.figures.focus > current.figures.focus || rule.figures.share > current.figures.share;
  if (!helpsFocus && !aimsAtImpactRatio(analysis.request)) return;
  const PoolSpec& spec = analysis.request.pool;
  rule.harms = harmedGroups(current.groups, rule.groups, spec.group);
  for (std::size_t column = 0; column < rule.furtherGroups.size(); ++column)
    std::ranges::move(harmedGroups(current.furtherGroups[column], rule.furtherGroups[column], spec.alsoGroups[column]),
                      std::back_inserter(rule.otherHarms));
  std::ranges::move(harmedGroups(current.intersections, rule.intersections), std::back_inserter(rule.otherHarms));
}

}  // namespace greenline
