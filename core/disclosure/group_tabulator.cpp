#include "core/disclosure/group_tabulator.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <map>
#include <numeric>

#include "core/analysis/breakdowns.h"

namespace greenline {
namespace {

// A report has no room for more lines than this, and each try takes a pass over all cells.
constexpr std::size_t kMostLinesTried = 200;
constexpr std::size_t kMostNamesInLine = 6;

// The parts are the intersections, then for each group those of it who are in none.
std::size_t intersectionCount(const Analysis::Breakdowns& breakdowns) {
  return breakdowns.intersections ? breakdowns.intersections->parts.size() : 0;
}

DisclosureGuard guardOver(const Analysis& analysis, int smallest) {
  const Analysis::Breakdowns& breakdowns = *analysis.breakdowns;
  const std::size_t crossed = intersectionCount(breakdowns);
  std::vector<std::uint32_t> partOfRow = breakdowns.groups.partOfRow;
  for (std::size_t row = 0; row < partOfRow.size(); ++row) {
    const std::size_t part = crossed > 0 ? breakdowns.intersections->partOfRow[row] : 0;
    partOfRow[row] = static_cast<std::uint32_t>(part < crossed ? part : crossed + partOfRow[row]);
  }
  return {*analysis.searched, partOfRow, crossed + breakdowns.groups.parts.size(), smallest};
}

std::vector<std::size_t> groupOfEachPart(const Analysis::Breakdowns& breakdowns) {
  const std::size_t crossed = intersectionCount(breakdowns);
  std::vector<std::size_t> groups(crossed + breakdowns.groups.parts.size());
  std::iota(groups.begin() + static_cast<std::ptrdiff_t>(crossed), groups.end(), 0);
  for (std::size_t row = 0; crossed > 0 && row < breakdowns.groups.partOfRow.size(); ++row) {
    const std::size_t part = breakdowns.intersections->partOfRow[row];
    if (part < crossed) groups[part] = breakdowns.groups.partOfRow[row];
  }
  return groups;
}

std::string crossedName(const std::string& first, const std::string& second) {
  return first.empty() || second.empty() ? first + second : first + " × " + second;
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

std::string lineName(const std::vector<std::size_t>& labels, const Labelling& labelling) {
  std::vector<std::string> names;
  for (const std::size_t label : labels) {
    if (names.size() < kMostNamesInLine) names.push_back(labelling.labels[label].name);
  }
  if (names.size() < labels.size()) names.push_back(fmt::format("{} more", labels.size() - names.size()));
  return fmt::format("{}", fmt::join(names, " + "));
}

}  // namespace

const GroupFigures* MergedGroups::find(const std::string& name) const {
  const auto found = std::ranges::find(lines, name, &GroupFigures::name);
  return found == lines.end() ? nullptr : &*found;
}

GroupTabulator::GroupTabulator(const Analysis& analysis, int smallest)
    : countsPeople_(analysis.searched->weightKind == WeightKind::Count && !analysis.request.pool.group.empty()),
      guard_(guardOver(analysis, smallest)) {
  const Analysis::Breakdowns& breakdowns = *analysis.breakdowns;
  groups_ = labelCells(labelsOf(breakdowns.groups), groupOfEachPart(breakdowns), analysis.request.pool);
  if (!breakdowns.intersections) return;
  std::vector<Labelling::Label> crossed = labelsOf(*breakdowns.intersections);
  for (const Partition::Part& group : breakdowns.groups.parts) {
    crossed.push_back({crossedName(group.name, "(blank)"), group.inFocus, true});
  }
  std::vector<std::size_t> itself(crossed.size());
  std::iota(itself.begin(), itself.end(), 0);
  intersections_ = labelCells(crossed, itself, analysis.request.pool);
}

MergedGroups GroupTabulator::tabulate(DisclosureGuard::Id id, const Labelling& labelling) {
  if (labelling.labels.empty() || guard_.table(id, labelling.labelOfCell).empty()) return {};
  // The largest groups go first, so that small groups are merged with the smallest that can hide them.
  std::multimap<double, const DisclosureGuard::Cells*, std::greater<>> bySize;
  for (const Labelling::Label& label : labelling.labels) bySize.emplace(guard_.peopleIn(label.cells), &label.cells);
  std::size_t tries = 0;
  for (const auto& [people, cells] : bySize) {
    if (people > 0 && tries++ < kMostLinesTried) guard_.allowSelected(id, *cells);
  }

  MergedGroups merged;
  for (const DisclosureGuard::Line& line : guard_.table(id, labelling.labelOfCell)) {
    const auto all = [&](bool Labelling::Label::*flag) {
      return std::ranges::all_of(line.labels, [&](std::size_t label) { return labelling.labels[label].*flag; });
    };
    if (all(&Labelling::Label::blank)) continue;
    merged.lines.push_back(
        {lineName(line.labels, labelling), all(&Labelling::Label::inFocus), line.applicants, line.selected});
    merged.anyMerged = merged.anyMerged || line.labels.size() > 1;
  }
  merged.lines = compareGroups(std::move(merged.lines), countsPeople_);
  return merged;
}

}  // namespace greenline
