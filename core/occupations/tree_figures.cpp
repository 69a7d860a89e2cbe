#include "core/occupations/tree_figures.h"

#include <algorithm>

#include "core/occupations/candidates.h"

namespace greenline {
namespace {

const std::vector<int>& leavesOf(const Workforce& workforce, std::string_view name) {
  return workforce.occupations()[workforce.find(name).value()].leaves;
}

bool liesUnder(const Hierarchy& hierarchy, int leaf, int entry) {
  while (leaf != entry && leaf != Hierarchy::kRoot) leaf = hierarchy[leaf].parent;
  return leaf == entry;
}

}  // namespace

std::vector<EntryFigures> figuresOfEntries(const OccupationData& data, const Substitutes& answer) {
  const Workforce& workforce = data.workforce;
  const Hierarchy& hierarchy = data.hierarchy;
  const int group = workforce.group(answer.focus);
  const std::vector<int> distances = hierarchy.distancesFrom(leavesOf(workforce, answer.current.name));

  std::vector<EntryFigures> entries(hierarchy.size());
  for (int entry = 0; entry < hierarchy.size(); ++entry) {
    const std::vector<int>& under = workforce.under(entry);
    const WorkforceTotal total = workforce.total(entry, group);
    EntryFigures& figures = entries[entry];
    figures.workers = total.workers;
    figures.share = total.share;
    if (total.share) figures.diversity = answer.goal.diversity(*total.share);
    figures.distance = hierarchy.longestPath();
    figures.hasRow = std::ranges::any_of(under, [&](int index) { return workforce.occupations()[index].hasRow; });
    figures.catchAll = isCatchAll(hierarchy[entry].title);
    if (under.size() > 1) continue;
    const Occupation& only = workforce.occupations()[under.front()];
    figures.margin = only.margins[group];
    figures.noisy = workforce.isNoisy(only, group);
    if (data.wages) figures.pay = data.wages->of(under.front());
    figures.shared = !std::ranges::all_of(only.leaves, [&](int leaf) { return liesUnder(hierarchy, leaf, entry); });
  }

  // The root is its own parent, so both climbs end there at the latest.
  for (const int leaf : hierarchy.leavesUnder(Hierarchy::kRoot)) {
    for (int entry = leaf; entries[entry].distance > distances[leaf]; entry = hierarchy[entry].parent) {
      entries[entry].distance = distances[leaf];
    }
  }
  // By O*NET's measure, steps say nothing of how distant a job is.
  for (EntryFigures& figures : entries) {
    figures.distant = answer.nearness == Nearness::Path && isDistantPath(figures.distance, hierarchy);
  }
  const auto pass = [&](const Candidate& candidate) {
    for (int entry : leavesOf(workforce, candidate.name)) {
      for (; !entries[entry].passes; entry = hierarchy[entry].parent) entries[entry].passes = true;
    }
  };
  pass(answer.current);
  std::ranges::for_each(answer.forReview(), pass);
  return entries;
}

std::vector<int> pathToSubstitute(const OccupationData& data, const Substitutes& answer, std::string_view name) {
  if (!data.workforce.find(name)) return {};
  return data.hierarchy.path(leavesOf(data.workforce, answer.current.name), leavesOf(data.workforce, name));
}

}  // namespace greenline
