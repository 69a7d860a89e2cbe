#include "core/disclosure/group_tabulator.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <map>
#include <span>

#include "core/analysis/breakdowns.h"
#include "core/request/names.h"

namespace greenline {
namespace {

// A report has no room for more lines than this, and each try takes a pass over all cells.
constexpr std::size_t kMostLinesTried = 200;
constexpr std::size_t kMostNamesInLine = 6;

FinestParts finestPartsOf(const Analysis& analysis) {
  const Analysis::Breakdowns& breakdowns = *analysis.breakdowns;
  FinestParts finest(analysis.searched->size());
  finest.splitBy(breakdowns.groups.partOfRow);
  if (breakdowns.intersections) finest.splitBy(breakdowns.intersections->partOfRow);
  for (const Partition& further : breakdowns.furtherGroups) finest.splitBy(further.partOfRow);
  return finest;
}

constexpr std::string_view kCross = " × ";

std::string crossedName(const std::string& first, const std::string& second) {
  return first.empty() || second.empty() ? first + second : first + std::string(kCross) + second;
}

// `classes` holds a label for each value of `classOfPart`. With no group column, probabilities halve each.
Labelling labelCells(const std::vector<Labelling::Label>& classes, const std::vector<std::size_t>& classOfPart,
                     const PoolSpec& spec) {
  const bool halved = spec.group.empty();
  Labelling labelling{.labelOfCell = std::vector<std::size_t>(2 * classOfPart.size())};
  for (const Labelling::Label& label : classes) {
    if (halved) labelling.labels.push_back({crossedName(spec.probability, label.name), true, label.blank});
    labelling.labels.push_back(halved ? Labelling::Label{crossedName("Everyone else", label.name), false, label.blank}
                                      : label);
  }
  for (std::size_t part = 0; part < classOfPart.size(); ++part) {
    for (const bool inFocus : {true, false}) {
      const std::size_t label = halved ? 2 * classOfPart[part] + (inFocus ? 0 : 1) : classOfPart[part];
      labelling.labelOfCell[CellCounter::cellOf(part, inFocus)] = label;
      labelling.labels[label].cells.push_back(CellCounter::cellOf(part, inFocus));
    }
  }
  return labelling;
}

std::vector<Labelling::Label> labelsOf(const Partition& partition) {
  std::vector<Labelling::Label> labels;
  labels.reserve(partition.parts.size());
  for (const Partition::Part& part : partition.parts) labels.push_back({part.name, part.inFocus});
  return labels;
}

std::string labelOfMember(const std::string& name, const std::vector<std::string>& columns) {
  const std::size_t cross = columns.size() > 1 ? name.find(kCross) : std::string::npos;
  if (cross == std::string::npos) return columns.empty() ? name : groupLabel(columns.front(), name);
  return crossedName(groupLabel(columns[0], name.substr(0, cross)),
                     groupLabel(columns[1], name.substr(cross + kCross.size())));
}

// With no columns, this gives the names as the file has them.
std::string lineName(const std::vector<std::string>& members, const std::vector<std::string>& columns = {}) {
  std::vector<std::string> names;
  for (const std::string& member : members) {
    if (names.size() < kMostNamesInLine) names.push_back(labelOfMember(member, columns));
  }
  if (names.size() < members.size()) names.push_back(fmt::format("{} more", members.size() - names.size()));
  return fmt::format("{}", fmt::join(names, " + "));
}

void compareLines(MergedGroups& table, GroupComparison comparison, const std::vector<GroupFigures>& exact) {
  const auto reference = std::ranges::find_if(exact, &GroupFigures::reference);
  const GroupFigures* own = reference == exact.end() ? nullptr : table.find(reference->name);
  if (own != nullptr) comparison.reference = own - table.lines.data();
  table.lines = compareGroupsBy(comparison, std::move(table.lines));
  for (GroupFigures& line : table.lines) {
    if (table.anyMerged && (!comparison.reference || table.isJoined(line)))
      line = {line.name, line.inFocus, line.applicants, line.selected, line.rate, line.small};
  }
}

}  // namespace

const GroupFigures* MergedGroups::find(const std::string& name) const {
  const auto found = std::ranges::find(lines, name, &GroupFigures::name);
  return found == lines.end() ? nullptr : &*found;
}

void addStrata(MergedGroups& shown, const std::vector<GroupFigures>& groups) {
  const GroupFigures* reference = shown.find(std::ranges::find_if(groups, &GroupFigures::reference)->name);
  if (reference == nullptr || !reference->reference) return;
  for (GroupFigures& line : shown.lines) {
    const auto group = std::ranges::find(groups, line.name, &GroupFigures::name);
    if (group != groups.end()) line.stratified = group->stratified;
  }
}

GroupTabulator::GroupTabulator(const Analysis& analysis, int smallest)
    : GroupTabulator(analysis, finestPartsOf(analysis), smallest) {}

GroupTabulator::GroupTabulator(const Analysis& analysis, const FinestParts& finest, int smallest)
    : analysis_(analysis), guard_(*analysis.searched, finest.partOfRow, finest.rowOfPart.size(), smallest) {
  const Analysis::Breakdowns& breakdowns = *analysis.breakdowns;
  const auto label = [&](const std::vector<Labelling::Label>& classes, const auto& classOfRow) {
    std::vector<std::size_t> classOfPart;
    std::ranges::transform(finest.rowOfPart, std::back_inserter(classOfPart), classOfRow);
    return labelCells(classes, classOfPart, analysis.request.pool);
  };
  const auto labelBy = [&](const Partition& partition) {
    std::vector<Labelling::Label> classes = labelsOf(partition);
    classes.push_back({"(blank)", false, true});
    return label(classes, [&](std::size_t row) { return partition.partOfRow[row]; });
  };
  columns_.push_back(labelBy(breakdowns.groups));
  columns_.front().columns = {analysis.request.pool.group};
  std::ranges::transform(breakdowns.furtherGroups, std::back_inserter(columns_), labelBy);
  if (const std::vector<GroupFigures>& sides = analysis.current.pooled;
      !sides.empty() && analysis.current.groups.size() > 2) {
    const Pool& pool = *analysis.searched;
    pooled_ = label({{sides[0].name, true}, {sides[1].name}},
                    [&](std::size_t row) { return pool.groups[pool.groupOfRow[row]].inFocus ? 0 : 1; });
  }
  if (!breakdowns.intersections) return;
  std::vector<Labelling::Label> crossed = labelsOf(*breakdowns.intersections);
  const std::size_t count = crossed.size();
  for (const Labelling::Label& group : labelsOf(breakdowns.groups))
    crossed.push_back({crossedName(group.name, "(blank)"), group.inFocus, true});
  crossed.push_back({"(blank)", false, true});
  intersections_ = label(crossed, [&](std::size_t row) {
    const std::size_t part = breakdowns.intersections->partOfRow[row];
    return part < count ? part : count + breakdowns.groups.partOfRow[row];
  });
  intersections_.columns = {analysis.request.pool.group, analysis.request.checks.secondGroup};
}

// A column's labels leave out the groups that have no applicants.
bool GroupTabulator::allowGroup(DisclosureGuard::Id id, const ComparedGroup& group) {
  const std::vector<Group>& groups = analysis_.searched->groupsOf(group.column);
  const auto label =
      std::ranges::count_if(std::span(groups).first(group.group), [](const Group& it) { return it.applicants > 0; });
  return guard_.allowSelected(id, columns_[group.column].labels[label].cells);
}

MergedGroups GroupTabulator::pooled(DisclosureGuard::Id id, const Assessment& rule) {
  if (pooled_.labels.empty()) return {};
  MergedGroups sides = tabulate(id, pooled_, rule.pooled);
  return sides.anyMerged ? MergedGroups() : sides;
}

MergedGroups GroupTabulator::furtherGroups(DisclosureGuard::Id id, const Assessment& rule) {
  MergedGroups all;
  for (std::size_t column = 1; column < columns_.size(); ++column) {
    MergedGroups merged = tabulate(id, columns_[column], rule.furtherGroups[column - 1]);
    all.lines.insert(all.lines.end(), merged.lines.begin(), merged.lines.end());
    all.anyMerged = all.anyMerged || merged.anyMerged;
    all.namings.merge(merged.namings);
  }
  return all;
}

MergedGroups GroupTabulator::tabulate(DisclosureGuard::Id id, const Labelling& labelling,
                                      const std::vector<GroupFigures>& exact) {
  if (labelling.labels.empty() || guard_.table(id, labelling.labelOfCell).empty()) return {};
  // The largest groups go first, so that small groups are merged with the smallest that can hide them.
  std::multimap<double, const DisclosureGuard::Cells*, std::greater<>> bySize;
  for (const Labelling::Label& label : labelling.labels) bySize.emplace(guard_.peopleIn(label.cells), &label.cells);
  std::size_t tries = 0;
  for (const auto& [people, cells] : bySize) {
    if (people > 0 && tries++ < kMostLinesTried) guard_.allowSelected(id, *cells);
  }

  MergedGroups merged;
  const GroupComparison comparison{
      analysis_.searched->weightKind == WeightKind::Count && !analysis_.request.pool.group.empty(),
      analysis_.request.checks.confidence};
  for (const DisclosureGuard::Line& line : guard_.table(id, labelling.labelOfCell)) {
    const auto all = [&](bool Labelling::Label::*flag) {
      return std::ranges::all_of(line.labels, [&](std::size_t label) { return labelling.labels[label].*flag; });
    };
    if (all(&Labelling::Label::blank)) continue;
    std::vector<std::string> members;
    members.reserve(line.labels.size());
    for (const std::size_t label : line.labels) members.push_back(labelling.labels[label].name);
    merged.lines.push_back({lineName(members), all(&Labelling::Label::inFocus), line.applicants, line.selected});
    merged.anyMerged = merged.anyMerged || members.size() > 1;
    merged.namings[merged.lines.back().name] = {lineName(members, labelling.columns), members};
  }
  compareLines(merged, comparison, exact);
  return merged;
}

}  // namespace greenline
