#include <fmt/ranges.h>

#include <algorithm>

#include "core/analysis/shortlist.h"
#include "core/analysis/wording.h"
#include "core/base/flag_hints.h"
#include "core/base/format.h"
#include "core/base/text.h"
#include "core/report/cells.h"
#include "core/report/parts.h"

namespace greenline {
namespace {

std::string ratioOrNone(const std::optional<double>& ratio) {
  return ratio ? formatRatio(*ratio) : kNoValue;
}

std::string pOrNone(const std::optional<double>& p) {
  return p ? formatPValue(*p) : kNoValue;
}

RateFigure rateFigure(const Findings& findings, MergedGroups RuleFindings::*kind) {
  RateFigure figure;
  const MergedGroups& now = findings.rules[0].*kind;
  const MergedGroups& then = featuredRules(findings).back().*kind;
  for (const std::size_t at : shortlistOf(now.lines).places) {
    GroupFigures line = now.lines[at];
    const GroupFigures* after = then.find(line.name);
    if (after == nullptr || !now.isCompared(line) || !then.isCompared(*after)) continue;
    line.name = now.namings.at(line.name).label;
    figure.current.push_back(line);
    if (findings.hasAlternative) figure.alternative.emplace_back(*after).name = line.name;
  }
  return figure;
}

// Where the groups cannot be compared one by one, the focus group may still be set against everyone else.
void addRateFigure(Report& report, const Findings& findings) {
  for (const auto kind : {&RuleFindings::groups, &RuleFindings::pooled}) {
    if (RateFigure figure = rateFigure(findings, kind); figure.current.size() > 1) return report.add(std::move(figure));
  }
}

std::vector<std::string> groupRow(const std::string& label, const MergedGroups& groups, const GroupFigures& group) {
  std::vector<std::string> row = {label, group.name, formatCount(group.applicants), formatCount(group.selected),
                                  formatPercent(group.rate)};
  if (!groups.isCompared(group)) {
    row.insert(row.end(), {kWithheld, kNoValue, kNoValue, groups.isJoined(group) ? "joined" : ""});
  } else if (group.reference) {
    row.insert(row.end(), {ratioOrNone(group.impactRatio), kNoValue, kNoValue, "reference"});
  } else {
    row.insert(row.end(), {ratioOrNone(group.impactRatio), decimalsOrNone(group.z, 2), pOrNone(group.pFisher),
                           group.belowBenchmark() ? "under 0.80" : ""});
  }
  return row;
}

// Joined lines can look even when the groups within them are far apart.
std::string findingBehindJoinedLines(const Findings& findings) {
  const auto hidesGroups = [](const RuleFindings& rule) { return rule.groups.lines.empty() || rule.groups.anyMerged; };
  if (std::ranges::none_of(featuredRules(findings), hidesGroups)) return {};
  std::vector<std::string> ratios;
  for (const RuleFindings& rule : featuredRules(findings)) {
    if (rule.lowestRatio.text.empty()) continue;
    ratios.push_back(fmt::format("{} with the {}", rule.lowestRatio.text,
                                 &rule == findings.rules.data() ? "current rule" : "alternative"));
  }
  return fmt::format(
      "Not every group can be shown by itself without picking out a few people. {}The internal copy gives "
      "each group's figures.",
      ratios.empty() ? "" : "Group by group, the lowest impact ratio is " + listOfNames(ratios) + ". ");
}

bool showsSeveralLines(const Findings& findings, MergedGroups RuleFindings::*kind) {
  return std::ranges::any_of(detailedRules(findings),
                             [&](const RuleFindings& rule) { return (rule.*kind).lines.size() > 1; });
}

void addGroupTable(Report& report, const Findings& findings, MergedGroups RuleFindings::*kind, std::string title,
                   ReportTable::Filing filing) {
  ReportTable table{std::move(title),
                    {{"Rule", false},
                     {"Group", false},
                     {"Applicants"},
                     {"Selected"},
                     {"Rate"},
                     {"Impact ratio"},
                     {"Z"},
                     {"p"},
                     {"Remark", false}}};
  table.filing = filing;
  table.isPrinted = showsSeveralLines(findings, kind);
  if (!table.isPrinted && kind != &RuleFindings::groups)
    report.say("These groups are shown only in the internal copy.");
  bool anyMerged = false;
  std::string shortlistNote;
  for (const RuleFindings& rule : detailedRules(findings)) {
    const MergedGroups& groups = rule.*kind;
    anyMerged = anyMerged || groups.anyMerged;
    if (groups.lines.empty()) table.rows.push_back({rule.label, "All", "", kWithheld, "", "", "", "", ""});
    const Shortlist shown = shortlistOf(groups.lines);
    if (!shown.isWhole()) shortlistNote = shown.note();
    for (const std::size_t at : shown.places) {
      const GroupFigures& group = groups.lines[at];
      table.rows.push_back(groupRow(rule.label, groups, group));
      table.printedAs[group.name] = groups.namings.at(group.name).label;
    }
  }
  if (anyMerged) {
    table.note =
        "Groups joined by + are shown together, because figures for one of them alone would show too few people. "
        "A joined line has no ratio or test, and neither has any line while the reference is joined to another group.";
  }
  if (!shortlistNote.empty()) table.note += (anyMerged ? " " : "") + shortlistNote;
  report.add(std::move(table));
  report.say(withoutFlagHints(referenceWarning((featuredRules(findings).back().*kind).lines)), Tone::Warning);
}

std::vector<std::string> shortfallRow(const std::string& label, const std::string& name, const GroupFigures& group,
                                      bool withStrata) {
  std::vector<std::string> row = {label,
                                  name,
                                  formatShortfall(group.shortfall),
                                  ratioOrNone(group.impactRatio),
                                  group.ratioInterval ? formatRatioRange(*group.ratioInterval) : kNoValue,
                                  pOrNone(group.pMid)};
  if (!withStrata) return row;
  const std::optional<StratifiedTest>& test = group.stratified;
  row.insert(row.end(), {decimalsOrNone(test ? test->oddsRatio : std::nullopt, 2),
                         test ? formatPValue(test->p) : kNoValue, pOrNone(test ? test->pSame : std::nullopt)});
  return row;
}

void addShortfalls(Report& report, const Findings& findings) {
  const Checks& checks = findings.request.checks;
  const bool withStrata = !checks.strata.empty();
  ReportTable table{"Shortfalls",
                    {{"Rule", false}, {"Group", false}, {"Shortfall"}, {"Impact ratio"}, {"Its interval"}, {"Mid-P"}}};
  if (withStrata) table.columns.insert(table.columns.end(), {{"Odds ratio"}, {"Its p"}, {"p, same in all"}});
  for (const RuleFindings& rule : featuredRules(findings)) {
    for (const MergedGroups* groups : {&rule.groups, &rule.pooled, &rule.furtherGroups}) {
      for (const std::size_t at : shortlistOf(groups->lines).places) {
        const GroupFigures& group = groups->lines[at];
        const std::string name = group.name + (groups == &rule.pooled ? ", against everyone else" : "");
        if (group.reference || !groups->isCompared(group)) continue;
        table.rows.push_back(shortfallRow(rule.label, name, group, withStrata));
        if (groups != &rule.pooled) table.printedAs[name] = groups->namings.at(name).label;
      }
    }
  }
  if (table.rows.empty()) return;
  table.note = fmt::format(
      "The shortfall is how many more of the group would be selected if it and the reference had one rate. The "
      "interval is at {:g}% confidence, for a rule fixed in advance. Mid-P is a less cautious form of Fisher's test.",
      100 * checks.confidence);
  if (withStrata) {
    table.note += fmt::format(
        " The odds ratio and its p are Mantel and Haenszel's, within each {}. The last p is Breslow and Day's: under "
        "0.05, the gap differs from one to another.",
        checks.strata);
  }
  table.filing = ReportTable::Filing::Later;
  report.heading("How large each gap is");
  report.add(std::move(table));
}

void addGapSources(Report& report, const Findings& findings) {
  ReportTable parts{"Parts of the rule",
                    {{"Rule", false}, {"Part", false}, {"Ratio"}, {"Ratio alone"}, {"Ratio without it"}}};
  const auto text = [](const std::optional<double>& ratio) { return ratio ? formatRatio(*ratio) : kWithheld; };
  for (const RuleFindings& rule : featuredRules(findings)) {
    const GapSources& gap = rule.gapSources;
    if (!gap.parts.empty())
      parts.note = fmt::format(
          "This is the {}: under the whole rule, under that part alone, and under the rule with that part taken out.",
          gap.figure);
    for (const GapSource& part : gap.parts) {
      parts.rows.push_back({rule.label, (part.isRoute ? "Route: " : "") + part.name, formatRatio(gap.ratio),
                            text(part.ratioAlone), text(part.ratioWithout)});
    }
  }
  ReportTable scores{"Score differences", {{"Score", false}, {"Group", false}, {"Against", false}, {"Difference"}}};
  for (const ScoreGap& gap : findings.scoreGaps) {
    scores.rows.push_back({gap.score, gap.group, gap.against, decimalsOrNone(gap.difference, 2)});
    for (const std::string& name : {gap.group, gap.against})
      scores.printedAs[name] = groupLabel(findings.request.pool.group, name);
  }
  scores.note =
      "The difference is between the two means, in pooled standard deviations. Below 0, the group does worse.";
  if (!parts.rows.empty() || !scores.rows.empty()) report.heading("Where the gap comes from");
  for (ReportTable* table : {&parts, &scores}) {
    table->filing = ReportTable::Filing::Later;
    if (!table->rows.empty()) report.add(std::move(*table));
  }
}

}  // namespace

void addGroupPart(Report& report, const Findings& findings) {
  const Request& request = findings.request;
  report.heading("Every group, before and after");
  report.say(findingBehindJoinedLines(findings), Tone::Warning);
  if (showsSeveralLines(findings, &RuleFindings::groups))
    report.say(fmt::format(
        "A group's rate is the part of it that is selected. The impact ratio divides that by the reference: {}. A "
        "ratio "
        "of 0.80 is a customary benchmark and settles nothing by itself. A Z beyond 2 either way, or a p (Fisher's) "
        "under "
        "0.05, says that the gap is unlikely to be chance.",
        request.checks.reference.empty() ? "the highest rate among groups with at least 2% of the pool"
                                         : "the rate of " + request.checks.reference));
  addGroupTable(report, findings, &RuleFindings::groups, "Groups", ReportTable::Filing::First);
  report.say(fmt::format("{}", fmt::join(featuredRules(findings).back().harms, " ")), Tone::Warning);
  addRateFigure(report, findings);
  if (!request.pool.alsoGroups.empty()) {
    report.heading("Further groups");
    addGroupTable(report, findings, &RuleFindings::furtherGroups, "Further groups", ReportTable::Filing::Later);
  }
  if (const std::string& second = request.checks.secondGroup; !second.empty()) {
    report.heading("Groups by " + second);
    addGroupTable(report, findings, &RuleFindings::intersections, "Groups by " + second, ReportTable::Filing::First);
  }
  addShortfalls(report, findings);
  addGapSources(report, findings);
}

void addProxyPart(Report& report, const Findings& findings, int smallest) {
  if (findings.proxies.empty()) return;
  const auto tells = [](const ProxyFindings& proxy) { return proxy.gap || !proxy.remark.empty(); };
  const bool tellsAny = std::ranges::any_of(findings.proxies, tells);
  report.heading("How closely each column follows the groups");
  report.say(fmt::format(
      "No rule uses the group column, but another column can stand in for it. To pick a column for its effect on a "
      "group is itself contested, however ordinary the column looks.{}",
      tellsAny ? "" : " With groups this small, only the internal copy says how closely each column follows them."));
  ReportTable table{"Columns and groups",
                    {{"Score or context test", false}, {"Group", false}, {"Gap in points"}, {"Remark", false}}};
  for (const ProxyFindings& proxy : findings.proxies) {
    table.rows.push_back({proxy.name, proxy.group, proxy.gap.value_or(kWithheld), proxy.remark});
    table.printedAs[proxy.group] = groupLabel(findings.request.pool.group, proxy.group);
  }
  table.isPrinted = tellsAny;
  table.filing = ReportTable::Filing::Later;
  table.note = proxyMeasureSentence() + (smallest > 1 ? " It is given as a band, so that it counts nobody." : "");
  report.add(std::move(table));
}

}  // namespace greenline
