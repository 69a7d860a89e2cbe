#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <functional>

#include "core/analysis/wording.h"
#include "core/base/format.h"
#include "core/base/text.h"
#include "core/report/cells.h"
#include "core/report/parts.h"
#include "core/request/aim.h"

namespace greenline {
namespace {

// Longer text would swamp the page. It is given in full further on.
constexpr std::size_t kLongestFocusName = 32;
constexpr std::size_t kLongestGroupName = 70;
constexpr std::size_t kLongestRuleName = 150;

// Survey weights make counts fractional, which the first page has no use for.
std::string peopleText(const HeadlineFigure& count) {
  return (count.isEstimate ? "about " : "") + formatCount(std::round(count.value));
}

bool hasShortFocusName(const PoolSpec& pool) {
  return pool.probability.empty() && focusName(pool).size() <= kLongestFocusName;
}

std::string focusRowName(const PoolSpec& pool) {
  if (!hasShortFocusName(pool)) return "In the focus group";
  return "Of them, " + focusLabel(pool);
}

std::string focusCountText(const HeadlineCounts& counts) {
  return fmt::format("{} ({})", peopleText(*counts.focus), formatPercent(counts.share->value));
}

std::string leadOn(std::string_view subject, const RuleFindings& rule, const HeadlineCounts& counts,
                   const Request& request) {
  if (rule.selected == 0) return fmt::format("{} selects nobody.", subject);
  const std::string text = counts.selected ? fmt::format("{} selects {} {}", subject, peopleText(*counts.selected),
                                                         counts.selected->value == 1 ? "person" : "people")
                                           : fmt::format("{} selects a number that is withheld", subject);
  const std::string focus = hasShortFocusName(request.pool) ? focusPhrase(request.pool) : "in the focus group";
  if (aimsAtImpactRatio(request) || (!counts.focus && rule.shareSide.empty())) {
    if (rule.lowestRatio.text.empty()) return text + ".";
    const std::string ratio = fmt::format("lowest impact ratio{} is {}.",
                                          request.checks.holdout ? " in the rows searched" : "", rule.lowestRatio.text);
    return counts.selected ? text + ", and its " + ratio : fmt::format("{} is listed below; its {}", subject, ratio);
  }
  return fmt::format("{}, {} of them {}.", text, counts.focus ? focusCountText(counts) : rule.shareSide, focus);
}

std::string leadSentence(const Findings& findings) {
  const std::vector<HeadlineCounts>& counts = findings.headline.rules;
  std::string text = leadOn("The current rule", findings.rules[0], counts[0], findings.request);
  if (!findings.hasAlternative) return text;
  const RuleFindings& alternative = findings.rules[1];
  const bool isClosest =
      findings.search.result == SearchRecord::Result::NoneQualifies && findings.search.bestLabel == alternative.label;
  text += " " + leadOn(isClosest ? "The closest alternative" : "An alternative to review", alternative, counts[1],
                       findings.request);
  if (counts[1].dropped)
    text += fmt::format(" It drops {} and adds {}.", peopleText(*counts[1].dropped), peopleText(*counts[1].added));
  return text;
}

std::string meanText(const Findings& findings, double mean) {
  return findings.outcome.isYesOrNo ? formatPercent(mean, std::max(1, decimalsOfMean(mean) - 2)) : formatMean(mean);
}

std::string goalText(const RuleFindings& rule) {
  if (!rule.meetsGoal) return rule.selected == 0 ? kNoValue : kWithheld;
  if (!*rule.meetsGoal) return "missed";
  return rule.limitsBroken->empty() ? "met" : "met, but outside the limit on " + *rule.limitsBroken;
}

bool restsOnEstimate(const HeadlineGroup& group) {
  return group.selectedNow.isEstimate || group.selectedThen.isEstimate;
}

class GlanceTable {
 public:
  explicit GlanceTable(const Findings& findings) : findings_(findings), request_(findings.request) {
    table_.columns.push_back({"", false});
    for (std::size_t at = 0; at < findings.headline.rules.size(); ++at)
      table_.columns.push_back({findings.rules[at].label, false});
    table_.filing = ReportTable::Filing::Last;
    table_.hasEvenColumns = true;
  }

  ReportTable build() {
    const auto countOf = [](std::optional<HeadlineFigure> HeadlineCounts::*figure) {
      return [figure](Rule, Counts counts) { return counts.*figure ? peopleText(*(counts.*figure)) : kWithheld; };
    };
    addRow("Rule", [](Rule rule, Counts) { return excerpt(rule.name, kLongestRuleName); });
    addRow("People selected", countOf(&HeadlineCounts::selected));
    if (hasFocusGroup(request_.pool)) addFocus();
    if (table_.columns.size() > 2) {
      addRow("Lose their place", countOf(&HeadlineCounts::dropped), 1);
      addRow("Gain a place", countOf(&HeadlineCounts::added), 1);
    }
    addJudgedRows();
    table_.note = note();
    return std::move(table_);
  }

 private:
  using Rule = const RuleFindings&;
  using Counts = const HeadlineCounts&;

  // A row with nothing to show is left out, since the page says once what is withheld.
  void addRow(std::string name, const std::function<std::string(Rule, Counts)>& cellOf, std::size_t firstRule = 0) {
    std::vector<std::string> row(1 + firstRule);
    row.front() = std::move(name);
    for (std::size_t at = firstRule; at < findings_.headline.rules.size(); ++at)
      row.push_back(cellOf(findings_.rules[at], findings_.headline.rules[at]));
    const auto tells = [](const std::string& cell) { return !cell.empty() && cell != kWithheld && cell != kNoValue; };
    if (std::any_of(row.begin() + 1, row.end(), tells)) table_.rows.push_back(std::move(row));
  }

  void addFocus() {
    addRow(focusRowName(request_.pool), [](Rule rule, Counts counts) {
      if (counts.focus) return focusCountText(counts);
      return rule.selected == 0 ? kNoValue : rule.shareSide.empty() ? kWithheld : rule.shareSide;
    });
  }

  // With a holdout, these are about the rows on which the search judged the rules.
  void addJudgedRows() {
    const std::string mark = request_.checks.holdout ? " *" : "";
    addRow("Lowest impact ratio" + mark,
           [](Rule rule, Counts) { return rule.lowestRatio.text.empty() ? kNoValue : rule.lowestRatio.text; });
    const std::string outcome = excerpt(request_.pool.outcome, kLongestFocusName);
    addRow((findings_.outcome.isYesOrNo ? outcome + ": yes" : "Average " + outcome) + mark,
           [this](Rule rule, Counts) { return rule.meanOutcome ? meanText(findings_, *rule.meanOutcome) : kWithheld; });
    addRow((aimsNearTarget(request_) ? "Target" : "Goal") + mark, [](Rule rule, Counts) { return goalText(rule); });
  }

  std::string note() const {
    std::vector<std::string> sentences;
    if (const std::string& column = request_.pool.probability; !column.empty())
      sentences.push_back(
          fmt::format("Each person counts towards the focus group by their probability in {}.", column));
    else if (!hasShortFocusName(request_.pool))
      sentences.push_back(fmt::format("The focus group is “{}”.", excerpt(focusName(request_.pool), 300)));
    if (findings_.headline.rules.size() > findings_.detailed) {
      sentences.emplace_back(
          "Each “Best” is the best rule found of one form: cutoffs that must all be met, routes that each give a way "
          "in, or a weighted sum (a composite).");
    }
    if (std::ranges::any_of(std::span(findings_.rules).first(findings_.headline.rules.size()),
                            &RuleFindings::takesTies))
      sentences.emplace_back(
          "Everyone who ties for the last place is taken, so a rule may select more than its places.");
    if (!findings_.rules.front().lowestRatio.text.empty()) {
      sentences.emplace_back(
          "The lowest impact ratio compares the group that is least often selected with the one that most often is: 1 "
          "means equal rates, and 0.8 is a customary benchmark.");
    }
    if (const std::optional<double>& holdout = request_.checks.holdout) {
      sentences.push_back(fmt::format(
          "Counts on this page are of the whole file. Figures marked *, and those on later pages, leave out "
          "the {} of rows that were held out to check the result.",
          formatPercent(*holdout, 0)));
      if (hasEstimate())
        sentences.emplace_back(
            "“About” marks a count scaled up from the other rows, so as not to give away a few people.");
    }
    return fmt::format("{}", fmt::join(sentences, " "));
  }

  bool hasEstimate() const {
    const auto isEstimated = [](const HeadlineCounts& counts) {
      return std::ranges::any_of(std::array{counts.selected, counts.focus, counts.added},
                                 [](const auto& figure) { return figure && figure->isEstimate; });
    };
    return std::ranges::any_of(findings_.headline.rules, isEstimated) ||
           std::ranges::any_of(findings_.headline.groups, restsOnEstimate);
  }

  const Findings& findings_;
  const Request& request_;
  ReportTable table_{"At a glance"};
};

std::string changeText(const HeadlineGroup& group) {
  const double change = std::round(group.selectedThen.value) - std::round(group.selectedNow.value);
  if (change == 0) return restsOnEstimate(group) ? "about the same" : "no change";
  return fmt::format("{} {}", change > 0 ? "gains" : "loses", peopleText({std::abs(change), restsOnEstimate(group)}));
}

void addGainsAndLosses(Report& report, const Findings& findings) {
  report.heading(findings.hasAlternative ? "Who gains and who loses" : "Who is selected");
  if (findings.headline.groups.empty()) {
    return report.say(
        "The groups cannot be shown apart here without picking out a few people. The internal copy shows each one.");
  }
  ReportTable table{"Gains and losses", {{"Group", false}, {"Applicants"}, {"Selected now"}}};
  if (findings.hasAlternative) table.columns.insert(table.columns.end(), {{"With the alternative"}, {"Change"}});
  table.filing = ReportTable::Filing::Last;
  for (const HeadlineGroup& group : findings.headline.groups) {
    const auto withRate = [&](const HeadlineFigure& selected) {
      return fmt::format("{} ({})", peopleText(selected), formatPercent(selected.value / group.applicants.value));
    };
    auto& row = table.rows.emplace_back(std::vector{excerpt(group.label, kLongestGroupName),
                                                    peopleText(group.applicants), withRate(group.selectedNow)});
    if (findings.hasAlternative) row.insert(row.end(), {withRate(group.selectedThen), changeText(group)});
  }
  table.note = "Each percentage is the part of that group's applicants who are selected.";
  if (const auto& harms = featuredRules(findings).back().harms; !harms.empty())
    table.note += " Some groups do worse, outright or beside others: see “Every group, before and after”.";
  report.add(std::move(table));
}

std::string outcomeInBrief(const Findings& findings) {
  const std::string& name = findings.request.pool.outcome;
  if (name.empty()) return "No outcome was named, so this report does not say how well those selected go on to do.";
  const std::optional<double>& now = findings.rules[0].meanOutcome;
  const std::optional<double>& then = featuredRules(findings).back().meanOutcome;
  if (!now && !then) return fmt::format("The figures on {} are withheld. The internal copy has them.", name);
  const auto told = [&](const std::optional<double>& mean) { return mean ? meanText(findings, *mean) : kWithheld; };
  std::string text = fmt::format(
      "Among those selected{}, {} is {} now", findings.request.checks.holdout ? " in the rows searched" : "",
      findings.outcome.isYesOrNo ? "the part with a yes for " + name : "the average " + name, told(now));
  if (findings.hasAlternative) text += fmt::format(" and {} with the alternative", told(then));
  if (now != then && told(now) == told(then)) text += ", which differ very slightly";
  return fmt::format("{}. {}", text, findings.outcome.reading);
}

std::string certaintyInBrief(const Findings& findings) {
  const RuleFindings& rule = featuredRules(findings).back();
  const Request& request = findings.request;
  const auto range = [&](std::string_view figure, const std::string& text) {
    return fmt::format("Among all applicants like these, the {}'s {} is in the range {}, with {:g}% confidence.",
                       findings.hasAlternative ? "alternative" : "current rule", figure, text,
                       100 * request.checks.confidence);
  };
  std::vector<std::string> sentences = {"", rule.fragility, rule.eachCohort, rule.unseen};
  if (aimsAtImpactRatio(request) && rule.lowestRatio.estimate) {
    sentences.front() = range("lowest impact ratio", formatRatioRange(rule.lowestRatio.estimate->uniform));
  } else if (!aimsAtImpactRatio(request) && rule.interval) {
    sentences.front() = range("share", formatShareRange(*rule.interval));
  } else {
    sentences.front() = "Some counts are very small, so other applicants could give quite different figures.";
  }
  if (rule.unseen.empty()) sentences.emplace_back("It was not checked on other applicants than these.");
  std::erase(sentences, "");
  return fmt::format("{}", fmt::join(sentences, " "));
}

std::string searchInBrief(const Findings& findings) {
  std::string text = findings.goal ? excerpt(targetSentence(findings.request, *findings.goal), 200) + " " : "";
  if (findings.hasAlternative && findings.search.bestLabel != findings.rules[1].label)
    text += "The analyst chose this alternative. ";
  return text + searchConclusion(findings);
}

}  // namespace

void addFirstPage(Report& report, const Findings& findings, const std::string& dataName) {
  report.say(leadSentence(findings), Tone::Lead);
  report.say(fmt::format("Data: {}. {}", excerpt(dataName, 200), searchInBrief(findings)));
  if (!findings.advice.empty())
    report.say(fmt::format("Any one of these would help. {}", fmt::join(findings.advice, " ")));
  report.add(GlanceTable(findings).build());
  for (const std::string& caution : featuredRules(findings).back().cautions) report.say(caution, Tone::Warning);
  for (const ProxyFindings& proxy : findings.proxies) report.say(proxy.warning, Tone::Warning);
  addGainsAndLosses(report, findings);
  report.heading("The outcome");
  report.say(outcomeInBrief(findings));
  report.heading("How sure it is");
  report.say(certaintyInBrief(findings));
  report.say(std::string(counselNote()), Tone::Note);
}

}  // namespace greenline
