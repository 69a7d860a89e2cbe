#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <functional>

#include "core/analysis/wording.h"
#include "core/base/format.h"
#include "core/report/cells.h"
#include "core/report/parts.h"
#include "core/request/aim.h"
#include "core/request/options.h"

namespace greenline {
namespace {

struct Measure {
  std::string name;
  std::function<std::string(const RuleFindings&)> of;
  bool inOverview = true;  // If set, it is narrow and telling enough for the table of all alternatives.
};

// A rule that is known to select nobody has no share to withhold.
std::string absent(const RuleFindings& rule) {
  return rule.selected == 0 ? kNoValue : kWithheld;
}

std::string ratioText(const RuleFindings& rule) {
  return rule.lowestRatio.text.empty() ? absent(rule) : rule.lowestRatio.text;
}

std::string limitsText(const RuleFindings& rule) {
  return !rule.limitsBroken ? absent(rule) : rule.limitsBroken->empty() ? "all kept" : "breaks " + *rule.limitsBroken;
}

std::vector<Measure> measuresFor(const Request& request) {
  using Found = const RuleFindings&;
  const auto changed = [](double RuleFindings::Change::*count) {
    return [count](Found rule) { return rule.change ? formatCount(*rule.change.*count) : kWithheld; };
  };
  const bool hasFocus = hasFocusGroup(request.pool);
  const bool hasTarget = aimsNearTarget(request);
  std::vector<Measure> measures;
  const auto addIf = [&](bool applies, Measure measure) {
    if (applies) measures.push_back(std::move(measure));
  };
  measures.push_back({"Selected", [](Found rule) { return rule.selected ? formatCount(*rule.selected) : kWithheld; }});
  addIf(hasFocus, {"Of whom " + focusName(request.pool),
                   [](Found rule) { return rule.share ? formatCount(rule.share->focus) : absent(rule); }, false});
  addIf(hasFocus, {"Share", [](Found rule) { return rule.share ? formatPercent(rule.share->share) : absent(rule); },
                   !aimsAtImpactRatio(request)});
  addIf(leastImpactRatio(request).has_value(), {"Lowest impact ratio", ratioText, aimsAtImpactRatio(request)});
  measures.insert(measures.end(),
                  {{hasTarget ? "Target" : "Goal",
                    [](Found rule) { return rule.meetsGoal ? *rule.meetsGoal ? "met" : "missed" : absent(rule); }},
                   {"Limits", limitsText, false},
                   {"Kept", changed(&RuleFindings::Change::kept), false},
                   {"Dropped", changed(&RuleFindings::Change::dropped)},
                   {"Added", changed(&RuleFindings::Change::added)}});
  addIf(hasTarget,
        {"Diversity", [](Found rule) { return rule.share ? decimalsOrNone(rule.share->diversity, 3) : absent(rule); },
         false});
  measures.push_back(
      {"Similarity", [](Found rule) { return rule.change ? decimalsOrNone(rule.change->similarity, 3) : kWithheld; }});
  addIf(!request.pool.outcome.empty(), {"Mean " + request.pool.outcome, [](Found rule) {
                                          return rule.meanOutcome ? formatMean(*rule.meanOutcome) : absent(rule);
                                        }});
  return measures;
}

std::string sideBySideNote(const Request& request) {
  std::string note = hasFocusGroup(request.pool) ? "Share is the focus group's part of those selected. " : "";
  if (leastImpactRatio(request))
    note += "The lowest impact ratio is the lowest selection rate of a group over the highest. ";
  return note + "Kept are selected by both rules, dropped only by the current one, added only by the alternative. " +
         (aimsNearTarget(request) ? "Diversity and similarity run" : "Similarity runs") + " from 0 to 1.";
}

void addSideBySide(Report& report, const Findings& findings) {
  const RuleFindings& featured = featuredRules(findings).back();
  if (const std::optional<double>& holdout = findings.request.checks.holdout) {
    report.say(
        fmt::format("From here on, the counts leave out the {} of rows that were held out to check the result, so "
                    "they are smaller than those on the first page.",
                    formatPercent(*holdout, 0)));
  }
  report.say(featured.sentence);
  ReportTable table{"Side by side", {{"", false}}, {{"Rule"}}};
  for (const RuleFindings& rule : featuredRules(findings)) {
    table.columns.push_back({rule.label, false});
    table.rows[0].push_back(rule.name);
  }
  for (const Measure& measure : measuresFor(findings.request)) {
    table.rows.push_back({measure.name});
    for (const RuleFindings& rule : featuredRules(findings)) table.rows.back().push_back(measure.of(rule));
  }
  table.note = sideBySideNote(findings.request);
  if (std::ranges::any_of(table.rows, [](const auto& row) { return std::ranges::count(row, kWithheld) > 0; })) {
    table.note +=
        " A figure is withheld where it would show, or give away, a very small number of people: see Small cells, at "
        "the end.";
  }
  // Where little may be told, the first page has told it all.
  table.isPrinted = featured.change && (featured.share || featured.lowestRatio.isExact);
  report.add(std::move(table));
  for (const std::string& warning : featured.warnings) report.say(warning, Tone::Warning);
}

void addQuestion(Report& report, const Findings& findings) {
  ReportTable facts = factsTable("The question");
  facts.rows = stateQuestion({findings.request, findings.goal});
  report.heading("The question");
  report.add(std::move(facts));
}

void addRoutes(Report& report, const Findings& findings) {
  const bool hasShare = hasFocusGroup(findings.request.pool);
  ReportTable table{"Routes", {{"Rule", false}, {"Route", false}, {"By this route alone"}}};
  if (hasShare) table.columns.push_back({"Share"});
  for (const RuleFindings& rule : featuredRules(findings)) {
    for (const auto& [name, alone] : rule.routes) {
      table.rows.push_back({rule.label, name, alone ? formatCount(alone->all) : kWithheld});
      if (hasShare)
        table.rows.back().push_back(!alone           ? kWithheld
                                    : alone->all > 0 ? formatPercent(alone->focus / alone->all)
                                                     : kNoValue);
    }
  }
  if (table.rows.empty()) return;
  table.note = "These people pass that route and no other.";
  if (hasShare) table.note += " Share is the focus group's part of them.";
  report.heading("What each route brings");
  report.add(std::move(table));
}

void addScores(Report& report, const Findings& findings, int smallest) {
  if (findings.histograms.empty()) return;
  report.heading("Where the cutoffs fall");
  for (const Histogram& histogram : findings.histograms) {
    report.add(ScoreFigure{histogram, findings.rules[0].drawnRule,
                           findings.hasAlternative ? findings.rules[1].drawnRule : std::nullopt});
  }
  const bool hasPlaces = std::ranges::any_of(featuredRules(findings),
                                             [](const RuleFindings& rule) { return rule.drawnRule != rule.rule; });
  const std::string_view averaged =
      smallest < 2 ? "" : "Neighbouring bars are averaged where they would show too few people. ";
  report.say(
      fmt::format("{}The outermost bars include everyone beyond them, except at the worse end of a score that "
                  "is sometimes missing.{}",
                  averaged, hasPlaces ? " A number of places is drawn at about the score of the last place." : ""),
      Tone::Note);
}

ReportTable shareIntervals(const Findings& findings) {
  ReportTable table{"Uncertainty", {{"Rule", false}, {"Share"}, {"Allowing for the search"}, {"If fixed in advance"}}};
  for (const RuleFindings& rule : detailedRules(findings)) {
    const auto text = [&](const std::optional<Range>& range) {
      return range ? formatShareRange(*range) : absent(rule);
    };
    table.rows.push_back({rule.label, rule.share ? formatPercent(rule.share->share) : absent(rule), text(rule.interval),
                          text(rule.ordinaryInterval)});
  }
  return table;
}

ReportTable ratioIntervals(const Findings& findings) {
  ReportTable table{"Uncertainty of the ratio",
                    {{"Rule", false}, {"Lowest impact ratio"}, {"Allowing for the search"}, {"If fixed in advance"}}};
  table.filing = ReportTable::Filing::Later;
  for (const RuleFindings& rule : detailedRules(findings)) {
    const std::optional<Estimate>& ratio = rule.lowestRatio.estimate;
    table.rows.push_back({rule.label, ratioText(rule), ratio ? formatRatioRange(ratio->uniform) : absent(rule),
                          ratio ? formatRatioRange(ratio->ordinary) : absent(rule)});
  }
  return table;
}

void addOutcome(Report& report, const Findings& findings) {
  if (findings.outcome.rows.empty()) return;
  const std::string& name = findings.request.pool.outcome;
  report.heading("The outcome: " + name);
  report.say(fmt::format("{}", fmt::join(findings.outcome.sentences, " ")));
  ReportTable table{"Outcome", {{"People", false}, {"Mean now"}}};
  if (findings.hasAlternative) table.columns.push_back({"Mean with the alternative"});
  const auto text = [](const std::optional<double>& mean) { return mean ? formatMean(*mean) : kNoValue; };
  for (const OutcomeFindings::Row& row : findings.outcome.rows) {
    table.rows.push_back({row.name, row.hasMeanNow ? text(row.meanNow) : ""});
    if (findings.hasAlternative) table.rows.back().push_back(text(row.mean));
  }
  table.note = fmt::format(
      "Each mean is over those who have a value in {}, and yes counts as 1. A dash marks a mean that "
      "would rest on nobody, or give away too few people.",
      name);
  const auto hasMean = [](const OutcomeFindings::Row& row) { return row.mean || row.meanNow; };
  table.isPrinted = std::ranges::any_of(std::span(findings.outcome.rows).subspan(1), hasMean);
  if (!table.isPrinted) report.say("Only the internal copy breaks the outcome down further.");
  table.filing = ReportTable::Filing::Later;
  report.add(std::move(table));
}

void addUncertainty(Report& report, const Findings& findings) {
  const Request& request = findings.request;
  report.heading("Will it hold?");
  std::vector<ReportTable> tables;
  if (!aimsAtImpactRatio(request)) tables.push_back(shareIntervals(findings));
  if (leastImpactRatio(request)) tables.push_back(ratioIntervals(findings));
  for (ReportTable& table : tables)
    table.isPrinted = std::ranges::any_of(table.rows, [](const auto& row) { return row.back() != kWithheld; });
  (tables.back().isPrinted ? tables.back() : tables.front()).note = findings.assumptions;
  const bool tellsAny = std::ranges::any_of(tables, &ReportTable::isPrinted);
  report.say(
      !tellsAny
          ? "The intervals would give away small counts, so they are withheld. The internal copy has them."
          : fmt::format(
                "Another set of applicants would give other figures. These intervals say where they lie among all "
                "applicants like these, at {:g}% confidence. Use the wider one for a rule that was picked by looking "
                "at this "
                "data.",
                100 * request.checks.confidence));
  for (ReportTable& table : tables) report.add(std::move(table));
  report.say(findings.robust);
  for (const RuleFindings& rule : detailedRules(findings)) {
    std::vector<std::string> sentences = {rule.fragility, rule.unseen, rule.eachCohort, rule.cohorts};
    std::erase(sentences, "");
    if (!sentences.empty()) report.say(fmt::format("{}. {}", rule.label, fmt::join(sentences, " ")));
  }
}

void addAlternatives(Report& report, const Findings& findings, int smallest) {
  report.heading("Alternatives considered");
  std::vector<Measure> measures = measuresFor(findings.request);
  std::erase_if(measures, [](const Measure& measure) { return !measure.inOverview; });
  ReportTable table{"Alternatives considered", {{"", false}, {"Rule", false}}};
  for (const Measure& measure : measures) table.columns.push_back({measure.name});
  for (const RuleFindings& rule : findings.rules) {
    table.rows.push_back({rule.label, rule.name});
    for (const Measure& measure : measures) table.rows.back().push_back(measure.of(rule));
  }
  table.note =
      "Pinned rules were kept by the analyst. Suggestions are the search's best rules on different sets of scores. "
      "Each rule is listed once. Similarity runs from 0 to 1, and is 1 for the same selection as now.";
  report.add(std::move(table));
  if (!findings.search.finished) report.say(findings.status);
  report.say(fmt::format("{}", fmt::join(findings.standings, " ")));
  for (const RuleFindings& rule : detailedRules(findings).subspan(featuredRules(findings).size())) {
    for (const auto* warnings : {&rule.harms, &rule.warnings}) {
      for (const std::string& warning : *warnings) report.say(rule.label + ". " + warning, Tone::Warning);
    }
  }
  for (const RuleFindings& rule : std::span(findings.rules).subspan(featuredRules(findings).size())) {
    for (const std::string& caution : rule.cautions) report.say(rule.label + ". " + caution, Tone::Warning);
  }
  if (std::ranges::none_of(findings.frontier.frontier, [](const RuleFigures& point) { return point.changed > 0; }))
    return;
  report.add(RuleFrontierFigure{findings.frontier, findings.request, findings.alternativePoint});
  report.say(fmt::format("Each point is a rule, and a line joins the best of one form.{}",
                         smallest > 1 ? " Only some are drawn, since close neighbours differ by too few people." : ""),
             Tone::Note);
  const auto hasMean = [](const RuleFigures& point) { return point.meanOutcome.has_value(); };
  if (findings.request.aim.best != Objective::Similar || std::ranges::none_of(findings.frontier.frontier, hasMean))
    return;
  report.add(RuleFrontierFigure{findings.frontier, findings.request, findings.alternativePoint, true});
  report.say("These are the same rules, placed by their mean outcome. They were not chosen for it.", Tone::Note);
}

}  // namespace

void addThresholdDetails(Report& report, const Findings& findings, const ReportTable& dataFacts, int smallest) {
  report.heading("Threshold rule in detail", 1);
  addSideBySide(report, findings);
  addQuestion(report, findings);
  addSearchPart(report, findings);
  report.heading("The data");
  report.add(dataFacts);
  for (const std::string& notice : findings.notices) report.say(notice, Tone::Note);
  addRoutes(report, findings);
  addGroupPart(report, findings);
  addScores(report, findings, smallest);
  addOutcome(report, findings);
  addUncertainty(report, findings);
  addAlternatives(report, findings, smallest);
  addProxyPart(report, findings, smallest);
}

}  // namespace greenline
