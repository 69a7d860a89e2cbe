#include "ui/thresholds/assessment/group_tables.h"

#include <QCoreApplication>
#include <QHeaderView>

#include "core/analysis/wording.h"
#include "core/base/format.h"
#include "core/request/names.h"
#include "ui/common/text.h"
#include "ui/thresholds/assessment/assessment_page.h"
#include "ui/thresholds/assessment/labelled_groups.h"

namespace greenline {
namespace {

// This type only lends tr() to the free functions below.
struct GroupText {
  Q_DECLARE_TR_FUNCTIONS(GroupTables)
};

constexpr int kMostTableRows = 24;

struct GroupLine {
  GroupFigures group;
  bool isAlternative = false;
};

QString ruleName(bool isAlternative) {
  return isAlternative ? GroupText::tr("Alternative") : GroupText::tr("Current");
}

QString pText(std::optional<double> p) {
  return p ? toQt(formatPValue(*p)) : decimalText({}, 0);
}

// With two groups, the pooled lines would only repeat them.
std::vector<GroupFigures> everyGroupOf(const Assessment& rule, const Analysis& analysis) {
  std::vector<GroupFigures> groups = labelledGroups(rule, analysis.request);
  if (!rule.pooled.empty() && groups.size() > 2) {
    groups.insert(groups.end(), rule.pooled.begin(), rule.pooled.end());
    groups[rule.groups.size()].name = toStd(GroupText::tr("All in focus"));
  }
  std::ranges::move(labelledFurtherGroups(rule, *analysis.searched), std::back_inserter(groups));
  std::ranges::move(labelledIntersections(rule, analysis.request), std::back_inserter(groups));
  return groups;
}

// Each group has a line for each rule.
std::vector<GroupLine> linesOf(const Analysis& analysis, const Assessment* alternative) {
  const std::vector<GroupFigures> before = everyGroupOf(analysis.current, analysis);
  const std::vector<GroupFigures> after =
      alternative ? everyGroupOf(*alternative, analysis) : std::vector<GroupFigures>();
  std::vector<GroupLine> lines;
  for (std::size_t at = 0; at < before.size(); ++at) {
    lines.push_back({before[at]});
    if (alternative) lines.push_back({after[at], true});
  }
  return lines;
}

void showLines(TextTableView& view, std::vector<GroupLine> lines, const QStringList& headings,
               QStringList (*cellsOf)(const GroupFigures&)) {
  const auto shared = std::make_shared<const std::vector<GroupLine>>(std::move(lines));
  view.table().setRows(QStringList{GroupText::tr("Group"), GroupText::tr("Rule")} + headings,
                       static_cast<int>(shared->size()), [shared, cellsOf](int row, int column) {
                         const auto& [group, isAlternative] = (*shared)[row];
                         return (QStringList{toQt(group.name), ruleName(isAlternative)} + cellsOf(group)).at(column);
                       });
  fitRows(view, kMostTableRows);
}

QStringList rateCells(const GroupFigures& group) {
  QStringList notes;
  if (group.reference) notes << GroupText::tr("reference");
  if (group.belowBenchmark()) notes << GroupText::tr("below 0.80");
  if (group.small) notes << GroupText::tr("small");
  return {toQt(formatCount(group.applicants)),
          toQt(formatCount(group.selected)),
          percentText(group.rate),
          ratioText(group.impactRatio),
          decimalText(group.z, 2),
          pText(group.pFisher),
          notes.join(", ")};
}

QStringList testCells(const GroupFigures& group) {
  const std::optional<StratifiedTest>& test = group.stratified;
  return {toQt(formatShortfall(group.shortfall)),
          group.ratioInterval ? toQt(formatRatioRange(*group.ratioInterval)) : decimalText({}, 0),
          pText(group.pMid),
          decimalText(test ? test->oddsRatio : std::nullopt, 2),
          pText(test ? std::optional(test->p) : std::nullopt),
          pText(test ? test->pSame : std::nullopt)};
}

}  // namespace

void showGroupRates(TextTableView& view, const Analysis& analysis, const Assessment* alternative) {
  view.table().setExplanations(
      {GroupText::tr("A category of a group column, or one crossed with the second column."),
       GroupText::tr("The current rule, or the alternative being tried."), GroupText::tr("Everyone in the group."),
       GroupText::tr("How many of them the rule selects."), GroupText::tr("Selected ÷ applicants."),
       GroupText::tr("The rate ÷ that of the reference group."),
       GroupText::tr(
           "The gap from the reference, in pooled standard errors. Beyond about ±2, chance seldom explains it."),
       GroupText::tr("Fisher's exact test, two-sided: how often chance alone would give a gap as large. Not available "
                     "for survey weights or probabilities.")});
  showLines(view, linesOf(analysis, alternative),
            {GroupText::tr("Applicants"), GroupText::tr("Selected"), GroupText::tr("Rate"), GroupText::tr("Ratio"),
             GroupText::tr("Z"), GroupText::tr("Fisher p"), GroupText::tr("Note")},
            rateCells);
}

void showGroupTests(TextTableView& view, const Analysis& analysis, const Assessment* alternative) {
  view.table().setExplanations(
      {{},
       {},
       GroupText::tr("How many more of the group would be selected if it and the reference had one rate."),
       GroupText::tr("Where its impact ratio lies among all applicants like these, for a rule fixed in advance."),
       GroupText::tr("A less cautious form of Fisher's exact test."),
       GroupText::tr(
           "Mantel-Haenszel: the group's odds of being selected ÷ the reference's, within each job, site or year."),
       GroupText::tr("How often chance alone would give an odds ratio so far from 1."),
       GroupText::tr("Breslow-Day: under 0.05, the gap differs from one job, site or year to another.")});
  std::vector<GroupLine> lines = linesOf(analysis, alternative);
  std::erase_if(lines, [](const GroupLine& line) { return line.group.reference; });
  QStringList headings{GroupText::tr("Shortfall"), GroupText::tr("Ratio's interval"), GroupText::tr("Mid-P")};
  if (!analysis.request.checks.strata.empty())
    headings << GroupText::tr("Odds ratio") << GroupText::tr("Its p") << GroupText::tr("p, same");
  showLines(view, std::move(lines), headings, testCells);
}

void showGapSources(TextTableView& view, const Analysis& analysis, const Assessment* alternative) {
  view.table().setExplanations({GroupText::tr("One condition or route."),
                                {},
                                GroupText::tr("The ratio named above, if this part were the whole rule."),
                                GroupText::tr("That ratio with this part taken out, and the rest left as it is.")});
  QList<QStringList> rows;
  for (const Assessment* rule : {&analysis.current, alternative}) {
    for (const GapSource& part : rule ? rule->gapSources.parts : std::vector<GapSource>()) {
      rows << QStringList{part.isRoute ? GroupText::tr("Route: %1").arg(toQt(part.name)) : toQt(part.name),
                          ruleName(rule == alternative), ratioText(part.ratioAlone), ratioText(part.ratioWithout)};
    }
  }
  view.table().setRows(
      {GroupText::tr("Part"), GroupText::tr("Rule"), GroupText::tr("Ratio alone"), GroupText::tr("Ratio without it")},
      rows);
  view.horizontalHeader()->setSectionResizeMode(0, QHeaderView::Stretch);
  view.setVisible(!rows.isEmpty());
  fitRows(view, kMostTableRows);
}

void showScoreGaps(TextTableView& view, const Analysis& analysis) {
  const PoolSpec& pool = analysis.request.pool;
  const auto label = [&](const std::string& name) {
    return toQt(name == focusName(pool) ? focusLabel(pool) : groupLabel(pool.group, name));
  };
  QList<QStringList> rows;
  for (const ScoreGap& gap : analysis.scoreGaps)
    rows << QStringList{toQt(gap.score), label(gap.group), label(gap.against), decimalText(gap.difference, 2)};
  view.table().setRows(
      {GroupText::tr("Score"), GroupText::tr("Group"), GroupText::tr("Against"), GroupText::tr("Difference")}, rows);
  view.horizontalHeader()->setSectionResizeMode(0, QHeaderView::Stretch);
  fitRows(view, kMostTableRows);
}

}  // namespace greenline
