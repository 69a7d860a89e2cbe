#include "core/analysis/shortlist.h"
#include "core/analysis/wording.h"
#include "core/base/flag_hints.h"
#include "core/base/format.h"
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

RateFigure rateFigure(const Findings& findings) {
  RateFigure figure;
  const std::vector<GroupFigures>& lines = findings.rules[0].groups.lines;
  for (const std::size_t at : shortlistOf(lines).places) {
    const GroupFigures& line = lines[at];
    const GroupFigures* after = findings.hasAlternative ? findings.rules[1].groups.find(line.name) : nullptr;
    if (findings.hasAlternative && after == nullptr) continue;
    figure.current.push_back(line);
    if (after != nullptr) figure.alternative.push_back(*after);
  }
  return figure;
}

void addGroupTable(Report& report, const Findings& findings, MergedGroups RuleFindings::*kind, std::string title,
                   bool filedLast) {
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
  table.filedLast = filedLast;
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
      const bool compared = !group.reference;
      table.rows.push_back({rule.label, group.name, formatCount(group.applicants), formatCount(group.selected),
                            formatPercent(group.rate), ratioOrNone(group.impactRatio),
                            compared ? decimalsOrNone(group.z, 2) : kNoValue,
                            compared ? pOrNone(group.pFisher) : kNoValue,
                            group.reference          ? "reference"
                            : group.belowBenchmark() ? "under 0.80"
                                                     : ""});
    }
  }
  if (anyMerged) {
    table.note =
        "Groups joined by + are shown together, because figures for one of them alone would show too few people. "
        "Ratios and tests compare the lines as shown, so they can differ from those for the separate groups.";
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
        if (!group.reference) table.rows.push_back(shortfallRow(rule.label, name, group, withStrata));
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
  table.filedLast = true;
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
  for (const ScoreGap& gap : findings.scoreGaps)
    scores.rows.push_back({gap.score, gap.group, gap.against, decimalsOrNone(gap.difference, 2)});
  scores.note =
      "The difference is between the two means, in pooled standard deviations. Below 0, the group does worse.";
  if (!parts.rows.empty() || !scores.rows.empty()) report.heading("Where the gap comes from");
  for (ReportTable* table : {&parts, &scores}) {
    table->filedLast = true;
    if (!table->rows.empty()) report.add(std::move(*table));
  }
}

}  // namespace

void addGroupPart(Report& report, const Findings& findings) {
  const Request& request = findings.request;
  report.heading("Every group, before and after");
  report.say(fmt::format(
      "A group's rate is the part of it that is selected. The impact ratio divides that by the reference: {}. A ratio "
      "of 0.80 is a customary benchmark and settles nothing by itself. A Z beyond 2 either way, or a p (Fisher's) "
      "under "
      "0.05, says that the gap is unlikely to be chance.",
      request.checks.reference.empty() ? "the highest rate among groups with at least 2% of the pool"
                                       : "the rate of " + request.checks.reference));
  addGroupTable(report, findings, &RuleFindings::groups, "Groups", false);
  if (RateFigure figure = rateFigure(findings); figure.current.size() > 1) report.add(std::move(figure));
  if (!request.pool.alsoGroups.empty()) {
    report.heading("Further groups");
    addGroupTable(report, findings, &RuleFindings::furtherGroups, "Further groups", true);
  }
  if (const std::string& second = request.checks.secondGroup; !second.empty()) {
    report.heading("Groups by " + second);
    addGroupTable(report, findings, &RuleFindings::intersections, "Groups by " + second, false);
  }
  addShortfalls(report, findings);
  addGapSources(report, findings);
}

void addProxyPart(Report& report, const Findings& findings, int smallest) {
  if (findings.proxies.empty()) return;
  report.heading("How closely each column follows the groups");
  report.say(
      "No rule uses the group column, but another column can stand in for it. To pick a column for its effect on a "
      "group is itself contested, however ordinary the column looks.");
  ReportTable table{"Columns and groups",
                    {{"Score or context test", false}, {"Group", false}, {"Gap in points"}, {"Remark", false}}};
  for (const ProxyFindings& proxy : findings.proxies)
    table.rows.push_back({proxy.name, proxy.group, proxy.gap.value_or(kWithheld), proxy.remark});
  table.filedLast = true;
  table.note = proxyMeasureSentence() + (smallest > 1 ? " It is given as a band, so that it counts nobody." : "");
  report.add(std::move(table));
}

}  // namespace greenline
