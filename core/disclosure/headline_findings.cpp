#include "core/disclosure/headline_findings.h"

#include <algorithm>
#include <cmath>
#include <set>

#include "core/disclosure/whole_file.h"

namespace greenline {
namespace {

constexpr std::size_t kMostHeadlineGroups = 6;

// Holds a line of the table of groups, as the rows searched have it.
struct SearchedLine {
  HeadlineGroup counts;
  std::set<std::string> members;
};

// The focus groups come first, and then the largest. A line must be the same one under both rules.
std::vector<SearchedLine> commonLines(const MergedGroups& now, const MergedGroups& then) {
  std::vector<GroupFigures> lines = now.lines;
  std::ranges::stable_sort(lines, std::greater(),
                           [](const GroupFigures& line) { return std::pair(line.inFocus, line.applicants); });
  std::vector<SearchedLine> common;
  for (const GroupFigures& line : lines) {
    const GroupFigures* after = then.find(line.name);
    const MergedGroups::Naming& naming = now.namings.at(line.name);
    if (after == nullptr || then.namings.at(line.name).members != naming.members) continue;
    if (common.size() == kMostHeadlineGroups) break;
    common.push_back({{naming.label, {line.applicants}, {line.selected}, {after->selected}},
                      {naming.members.begin(), naming.members.end()}});
  }
  return common;
}

// Those in no common line are the totals less those lines, so they tell nothing new.
void addEveryoneElse(std::vector<SearchedLine>& lines, const MergedGroups& now, const MergedGroups& then) {
  if (lines.empty() || lines.size() == now.lines.size()) return;
  if (lines.size() == kMostHeadlineGroups) lines.pop_back();
  const auto isListed = [&](const MergedGroups& table, const GroupFigures& line) {
    const std::string& member = table.namings.at(line.name).members.front();
    return std::ranges::any_of(lines, [&](const SearchedLine& listed) { return listed.members.contains(member); });
  };
  SearchedLine rest{{"Everyone else"}};
  for (const GroupFigures& line : now.lines) {
    if (isListed(now, line)) continue;
    rest.counts.applicants.value += line.applicants;
    rest.counts.selectedNow.value += line.selected;
    const std::vector<std::string>& members = now.namings.at(line.name).members;
    rest.members.insert(members.begin(), members.end());
  }
  for (const GroupFigures& line : then.lines)
    rest.counts.selectedThen.value += isListed(then, line) ? 0 : line.selected;
  lines.push_back(std::move(rest));
}

HeadlineCounts searchedCounts(const RuleFindings& rule) {
  HeadlineCounts counts;
  if (rule.selected) counts.selected = {*rule.selected};
  if (rule.share) {
    counts.focus = {rule.share->focus};
    counts.share = {rule.share->share};
  }
  if (rule.change) {
    counts.dropped = {rule.change->dropped};
    counts.added = {rule.change->added};
  }
  return counts;
}

// Only what may be told of the rows searched is told of the whole file.
HeadlineCounts wholeFileCounts(const RuleFindings& rule, WholeFile& file) {
  HeadlineCounts counts = searchedCounts(rule);
  const RuleFigures whole = file.figuresOf(rule.rule);
  const auto widen = [&](std::optional<HeadlineFigure>& figure, bool allowed, double exact) {
    if (figure) figure = {allowed ? exact : std::round(figure->value * file.scale()), !allowed};
  };
  const bool tellsTotal = rule.selected && file.allowSelected(rule.rule);
  const bool tellsFocus = tellsTotal && rule.share && whole.share && file.allowFocus(rule.rule);
  const bool tellsChange = tellsTotal && rule.change && file.allowChange(rule.rule);
  widen(counts.selected, tellsTotal, whole.selected);
  widen(counts.focus, tellsFocus, whole.focus);
  widen(counts.dropped, tellsChange, whole.dropped);
  widen(counts.added, tellsChange, whole.added);
  if (counts.share) counts.share = {tellsFocus ? *whole.share : counts.share->value, !tellsFocus};
  return counts;
}

HeadlineGroup wholeFileLine(const SearchedLine& line, const RuleFindings& now, const RuleFindings& then,
                            WholeFile& file) {
  const auto before = file.countGroups(now.rule, line.members);
  const auto after = file.countGroups(then.rule, line.members);
  const auto told = [&](const std::optional<WholeFile::GroupCounts>& whole, double WholeFile::GroupCounts::*count,
                        const HeadlineFigure& searched) {
    return whole ? HeadlineFigure{*whole.*count} : HeadlineFigure{std::round(searched.value * file.scale()), true};
  };
  return {line.counts.label, told(before ? before : after, &WholeFile::GroupCounts::applicants, line.counts.applicants),
          told(before, &WholeFile::GroupCounts::selected, line.counts.selectedNow),
          told(after, &WholeFile::GroupCounts::selected, line.counts.selectedThen)};
}

}  // namespace

Headline headlineOf(const Analysis& analysis, const Findings& findings, std::size_t rules, UnseenGuard* unseen,
                    int smallest) {
  std::optional<WholeFile> file;
  if (analysis.request.checks.holdout) file.emplace(analysis, unseen->rows(), smallest);
  Headline headline;
  for (const RuleFindings& rule : std::span(findings.rules).first(rules))
    headline.rules.push_back(file ? wholeFileCounts(rule, *file) : searchedCounts(rule));

  const RuleFindings& now = findings.rules.front();
  const RuleFindings& then = findings.rules[findings.hasAlternative ? 1 : 0];
  std::vector<SearchedLine> lines = commonLines(now.groups, then.groups);
  addEveryoneElse(lines, now.groups, then.groups);
  if (lines.size() < 2) return headline;
  for (const SearchedLine& line : lines)
    headline.groups.push_back(file ? wholeFileLine(line, now, then, *file) : line.counts);
  return headline;
}

}  // namespace greenline
