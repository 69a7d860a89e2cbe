#include "core/disclosure/findings.h"

#include <fmt/format.h>

#include <algorithm>

#include "core/analysis/cautions.h"
#include "core/analysis/form_wording.h"
#include "core/analysis/wording.h"
#include "core/base/format.h"
#include "core/disclosure/coarse_figures.h"
#include "core/disclosure/drawn_frontier.h"
#include "core/disclosure/headline_findings.h"
#include "core/disclosure/rule_words.h"
#include "core/disclosure/unseen_guard.h"
#include "core/pool/many_values.h"
#include "core/request/aim.h"
#include "core/request/forms.h"
#include "core/request/split_rule.h"
#include "core/rule/evaluator/table_evaluator.h"

namespace greenline {
namespace {

constexpr std::size_t kMostHistograms = 4;
constexpr std::size_t kFewestCohorts = 3;
constexpr std::size_t kMostSideBySide = 5;

// Whatever is asked for first is likeliest to be allowed, so the order of the steps is the order of importance.
class FindingsBuilder {
 public:
  FindingsBuilder(const Analysis& analysis, int smallest, const Monitor& monitor)
      : analysis_(analysis),
        pool_(*analysis.searched),
        smallest_(smallest),
        monitor_(monitor),
        tabulator_(analysis, smallest) {
    if (!pool_.outcomes.empty()) outcomes_.emplace(pool_, smallest);
    if (analysis.unseen) unseen_.emplace(analysis, smallest);
  }

  Findings build(const ThresholdWork& work) {
    findings_.request = work.request;
    if (work.request.goal.target || !analysis_.answer.goal.hasTarget() || guard().allowApplicants(guard().focusCells()))
      findings_.goal = analysis_.answer.goal;
    addRules(work);
    addGroups();
    addHeadlineAndUnseen();
    if (outcomes_)
      findings_.outcome =
          outcomeFindingsOf(analysis_, findings_.hasAlternative ? &assessments_[1] : nullptr, *outcomes_, smallest_);
    addSentences();
    for (std::size_t at = 0; at < (findings_.hasAlternative ? 2 : 1); ++at)
      addRoutes(findings_.rules[at], assessments_[at]);
    addFrontier();
    addHistograms();
    addDrawnForms(findings_.frontier, analysis_.answer, pointGuard());
    withholdDrawnMeans();
    for (std::size_t at = 0; at < (findings_.hasAlternative ? 2 : 1); ++at)
      addGapSources(findings_.rules[at], assessments_[at]);
    std::ranges::copy_if(analysis_.scoreGaps, std::back_inserter(findings_.scoreGaps),
                         [this](const ScoreGap& gap) { return gap.difference && gap.fewest >= smallest_; });
    findings_.proxies = proxyFindingsOf(analysis_.proxies, analysis_.request.pool, smallest_);
    return std::move(findings_);
  }

 private:
  DisclosureGuard& guard() { return tabulator_.guard(); }
  bool withholds() const { return smallest_ > 1; }

  Selection selection(const Pool& pool, const RuleFindings& found) const {
    return found.rule ? selectionOf(pool, *found.rule) : currentSelection(pool, analysis_.request);
  }

  const RuleFindings* listed(const Rule& rule) const {
    const auto found = std::ranges::find(findings_.rules, std::optional(rule), &RuleFindings::rule);
    return found == findings_.rules.end() ? nullptr : &*found;
  }

  void addRules(const ThresholdWork& work) {
    const bool fromColumn = !work.request.pool.currentColumn.empty();
    addRule({"Current", currentName(work.request), fromColumn ? std::nullopt : std::optional(work.request.current)},
            analysis_.current);
    if (work.alternative) addChosen("Alternative", *work.alternative);
    if (findings_.rules.size() == 1 && analysis_.best()) addChosen("Alternative", analysis_.best()->figures.rule);
    findings_.hasAlternative = findings_.rules.size() > 1;
    const std::size_t featured = findings_.rules.size();
    for (const Rule& rule : work.pinned)
      addChosen(fmt::format("Pinned {}", findings_.rules.size() - featured + 1), rule);
    findings_.detailed = findings_.rules.size();
    addStandings();
    for (std::size_t at = 0; at < analysis_.suggestions.size(); ++at) {
      addChosen(fmt::format("Suggestion {}", at + 1), analysis_.suggestions[at].figures.rule);
    }
    if (analysis_.closest) addChosen("Closest", analysis_.closest->figures.rule);
  }

  void addStandings() {
    const ThresholdAnswer& answer = analysis_.answer;
    const auto listing = [&](const std::string& label, const std::optional<RuleFigures>& found) -> std::string {
      if (!found) return {};
      addChosen(label, found->rule);
      const RuleFindings* shown = listed(found->rule);
      return shown ? fmt::format("listed as “{}”", shown->label) : displayRule(found->rule);
    };
    for (const FormAnswer& form : answer.forms) {
      if (answer.forms.size() < 2) break;
      const std::string label = fmt::format("Best {}", formName(form.form));
      const std::string place = listing(label, form.best);
      const bool labelSaysAll = findings_.rules.back().label == label && form.status != Status::TimeLimit;
      if (!labelSaysAll) findings_.standings.push_back(formSentence(form, place));
    }
    contenders_ = findings_.rules.size();
    if (answer.simplest)
      findings_.standings.push_back(simplestSentence(analysis_.request, listing("Simplest", answer.simplest)));
  }

  void addChosen(const std::string& label, const Rule& rule) {
    if (listed(rule)) return;
    for (const RuleScore& score : rule.scores()) {
      if (pool_.findScore(score.name)) continue;
      findings_.notices.push_back(fmt::format("{} ({}) is left out: {} is not among the scores searched.", label,
                                              displayRule(rule), score.name));
      return;
    }
    if (!holdsScoresOf(pool_, rule)) {
      findings_.notices.push_back(fmt::format(
          "{} ({}) is left out: it uses a group column, or one that the file lacks.", label, displayRule(rule)));
      return;
    }
    addRule({label, displayRule(rule), rule}, assess(analysis_, rule, monitor_));
  }

  void addRule(RuleFindings found, const Assessment& assessed) {
    const RuleFigures& figures = assessed.figures;
    const Selection chosen = selection(pool_, found);
    const DisclosureGuard::Id id = guard().enter(chosen);
    const bool shareAllowed = guard().allowSelected(id, guard().focusCells());
    // To meet the target is to have a share within a narrow band, which a total would turn into a count.
    if (shareAllowed || (!assessed.meetsTarget && guard().allowSelected(id))) found.selected = figures.selected;
    if (shareAllowed && figures.share) addShare(found, assessed);
    if (found.selected && guard().allowOverlap(id)) {
      found.change = {figures.kept, figures.dropped, figures.added, figures.similarity};
    }
    if (outcomes_ && outcomes_->allowMean(chosen)) found.meanOutcome = assessed.meanOutcome;
    if (figures.selected > 0 && leastImpactRatio(analysis_.request))
      found.lowestRatio = ratioFindingsOf(analysis_, chosen, assessed.lowestRatio, tabulator_, smallest_);
    addVerdict(found, analysis_, assessed, withholds());
    if (!found.share) found.shareSide = coarseShare(pool_, analysis_.answer.goal, figures, smallest_);
    // An alternative's cautions name its idle conditions.
    const MissingScores missing =
        findings_.rules.empty() ? assessed.missing : MissingScores{assessed.missing.turnedAway};
    if (found.selected) found.warnings = coarseMissingSentences(missing, smallest_);
    found.cautions = cautionsOn(analysis_, assessed);
    found.takesTies = found.selected && assessed.details.addedByTies > 0;
    if (const double tied = assessed.details.addedByTies; found.selected && tied > 0) {
      found.warnings.push_back(
          tied >= smallest_ || !withholds()
              ? tiesSentence(tied)
              : fmt::format("Everyone tied for the last place is taken, which adds fewer than {}.", smallest_));
    }
    if (found.change && !figures.withinSize) found.warnings.emplace_back(wrongSizeSentence());
    found.sentence =
        sentenceOn(found, figures, findings_.rules.empty() ? nullptr : &findings_.rules.front(), analysis_);
    findings_.rules.push_back(std::move(found));
    ids_.push_back(id);
    assessments_.push_back(assessed);
  }

  void addShare(RuleFindings& found, const Assessment& assessed) const {
    const RuleFigures& figures = assessed.figures;
    found.share = {figures.focus, *figures.share, figures.diversity.value_or(0)};
    found.interval = assessed.interval;
    found.ordinaryInterval = assessed.ordinaryInterval;
    // The mean of two shares, with the share overall, is nearly as good as both.
    const auto& cohorts = assessed.cohorts;
    if (cohorts && (!withholds() || cohorts->cohorts.size() - cohorts->withoutSelected >= kFewestCohorts)) {
      found.cohorts = cohortSentence(analysis_, assessed);
    }
    const auto isLarge = [this](const CohortFigures& cohort) { return cohort.selected >= smallest_; };
    if (!withholds()) {
      found.eachCohort = eachCohortSentence(analysis_, assessed);
    } else if (cohorts && std::ranges::all_of(cohorts->cohorts, isLarge)) {
      found.eachCohort = cohortVerdict(analysis_, assessed);
    }
  }

  void addGroups() {
    for (std::size_t at = 0; at < findings_.detailed; ++at)
      findings_.rules[at].groups = tabulator_.groups(ids_[at], assessments_[at]);
    for (std::size_t at = 0; at < findings_.detailed; ++at) {
      monitor_.throwIfCancelled();
      RuleFindings& found = findings_.rules[at];
      const Assessment& assessed = assessments_[at];
      found.pooled = tabulator_.pooled(ids_[at], assessed);
      found.furtherGroups = tabulator_.furtherGroups(ids_[at], assessed);
      found.intersections = tabulator_.intersections(ids_[at], assessed);
      addStrata(found.groups, assessed.groups);
      if (!found.pooled.lines.empty()) addStrata(found.pooled, assessed.pooled);
      for (const std::vector<GroupFigures>& column : assessed.furtherGroups) {
        if (!column.empty()) addStrata(found.furtherGroups, column);
      }
      addHarmWarnings(found, findings_.rules.front(), assessed);
    }
  }

  // The rule under review is asked about first, and the rules that are not on the first page last.
  void addHeadlineAndUnseen() {
    const std::size_t shown = std::min(contenders_, kMostSideBySide);
    const std::size_t featured = findings_.hasAlternative ? 2 : 1;
    // The lowest ratio is the finding that joined lines would hide, so it is told whether or not it is the goal.
    for (std::size_t at = 0; at < std::max(shown, findings_.detailed); ++at) {
      RuleFindings& found = findings_.rules[at];
      if (!leastImpactRatio(analysis_.request) && assessments_[at].figures.selected > 0)
        found.lowestRatio = ratioFindingsOf(analysis_, selection(pool_, found), {}, tabulator_, smallest_);
    }
    const auto addUnseen = [this](std::size_t at) {
      RuleFindings& found = findings_.rules[at];
      if (unseen_) found.unseen = unseen_->sentenceOn(assessments_[at], selection(*analysis_.unseen, found));
    };
    for (std::size_t at = featured; at > 0; --at) addUnseen(at - 1);
    findings_.headline = headlineOf(analysis_, findings_, shown, unseen_ ? &*unseen_ : nullptr, smallest_);
    for (std::size_t at = featured; at < findings_.rules.size(); ++at) addUnseen(at);
  }

  // Asks to print the figure that the goal is about.
  bool allowStanding(const Rule& rule, bool withOverlap) {
    if (!allowShare(rule, withOverlap)) return false;
    return !aimsAtImpactRatio(analysis_.request) ||
           ratioFindingsOf(analysis_, selectionOf(pool_, rule), {}, tabulator_, smallest_).isExact;
  }

  // Each ratio is that of a rule of its own.
  void addGapSources(RuleFindings& found, const Assessment& assessed) {
    if (assessed.gapSources.parts.empty() || !allowStanding(assessed.figures.rule, false)) return;
    found.gapSources = assessed.gapSources;
    for (GapSource& part : found.gapSources.parts) {
      if (!allowStanding(part.without, false)) part.ratioWithout.reset();
      if (!allowStanding(part.alone, false)) part.ratioAlone.reset();
    }
  }

  bool allowShare(const Rule& rule, bool withOverlap) {
    monitor_.throwIfCancelled();
    const DisclosureGuard::Id id = guard().enter(selectionOf(pool_, rule));
    return guard().allowSelected(id, guard().focusCells()) && (!withOverlap || guard().allowOverlap(id));
  }

  // Those whom a route alone brings are the difference between the rule and the rule without it.
  void addRoutes(RuleFindings& found, const Assessment& assessed) {
    const std::vector<RouteFigures>& routes = assessed.details.routes;
    const std::vector<Rule> others =
        withoutEachRoute(splitRequirement(assessed.figures.rule, analysis_.request.limits).spread());
    for (std::size_t at = 0; at < routes.size(); ++at) {
      RuleFindings::RouteLine& line = found.routes.emplace_back(RuleFindings::RouteLine{displayRule(routes[at].route)});
      if ((found.share || (found.selected && !pool_.hasFocus)) && allowShare(others[at], false))
        line.alone = Totals{routes[at].alone, routes[at].aloneInFocus};
    }
  }

  std::string statusText() const {
    Analysis told = analysis_;
    const RuleFindings* best = analysis_.best() ? listed(analysis_.best()->figures.rule) : nullptr;
    if (withholds() && (best == nullptr || !best->change || told.answer.lowerBound < smallest_))
      told.answer.lowerBound.reset();
    if (withholds() && (best == nullptr || !best->meanOutcome)) told.answer.outcomeBound.reset();
    return (best ? fmt::format("The search's own answer is {}. ", best->name) : "") + statusSentence(told);
  }

  void addSentences() {
    findings_.rows = coarseRowsSentence(analysis_.rows, smallest_);
    findings_.status = statusText();
    findings_.search = searchRecordOf(analysis_);
    if (const RuleFindings* best = analysis_.best() ? listed(analysis_.best()->figures.rule) : nullptr)
      findings_.search.bestLabel = best->label;
    findings_.robust = robustSentence(analysis_);
    findings_.assumptions = assumptionsSentence(analysis_);
    for (const Relaxation& relaxation : analysis_.answer.relaxations) {
      const LimitKind limit = relaxation.limit;
      const Rule& rule = relaxation.rule.rule;
      const bool quotesGoal =
          limit == LimitKind::Target || (limit == LimitKind::ImpactRatio && aimsAtImpactRatio(analysis_.request));
      const bool quotesSize = limit == LimitKind::LargerSize || limit == LimitKind::SmallerSize;
      const bool hasTotal = findings_.rules.front().selected.has_value();
      if (limit == LimitKind::Outcome && !outcomes_->allowMean(selectionOf(pool_, rule))) {
        findings_.advice.emplace_back("Loosen the limit on the outcome.");
      } else if (quotesGoal ? hasTotal && allowStanding(rule, false)
                            : !quotesSize || (hasTotal && allowShare(rule, false))) {
        findings_.advice.push_back(adviceWithCautions(analysis_, relaxation));
      }
    }
    const std::vector<std::string>& notices = withholds() ? analysis_.publicNotices : analysis_.notices;
    findings_.notices.insert(findings_.notices.end(), notices.begin(), notices.end());
    if (withholds() && looksLikeId(pool_.groups.size(), static_cast<double>(pool_.size()))) {
      findings_.notices.emplace_back("The group column looks like an ID, so its groups are too small to show.");
    }
    if (notices.size() < analysis_.notices.size()) {
      findings_.notices.emplace_back(
          "Greenline has notes on how the data was read. They may count or quote single rows, so they appear only "
          "in its window and in the internal copy of this report.");
    }
  }

  PointGuard pointGuard() {
    if (!withholds()) return {};
    return [this](const Rule& rule) {
      const bool plotsOutcome = analysis_.request.aim.best != Objective::Similar;
      return allowStanding(rule, true) && (!plotsOutcome || outcomes_->allowMean(selectionOf(pool_, rule)));
    };
  }

  void addFrontier() {
    const auto isPlaced = [this](const RuleFindings& rule) {
      const Request& request = analysis_.request;
      return (aimsAtImpactRatio(request) ? rule.lowestRatio.isExact : rule.share.has_value()) &&
             (request.aim.best == Objective::Similar || rule.meanOutcome);
    };
    if (!isPlaced(findings_.rules.front())) return;
    findings_.frontier = drawnFrontierOf(analysis_.answer, pointGuard());
    if (findings_.hasAlternative && isPlaced(findings_.rules[1]) && findings_.rules[1].change) {
      findings_.alternativePoint = assessments_[1].figures;
    }
  }

  // A point whose mean is withheld is left out of the chart of outcomes.
  void withholdDrawnMeans() {
    if (!outcomes_ || !withholds()) return;
    const auto check = [this](RuleFigures& point, const Selection& chosen) {
      if (!outcomes_->allowMean(chosen)) point.meanOutcome.reset();
    };
    check(findings_.frontier.current, currentSelection(pool_, analysis_.request));
    const auto checkRule = [&](RuleFigures& point) { check(point, selectionOf(pool_, point.rule)); };
    if (findings_.alternativePoint) checkRule(*findings_.alternativePoint);
    forEachAlternative(findings_.frontier, checkRule);
  }

  void addHistograms() {
    std::vector<Rule> rules;
    for (std::size_t at = 0; at < (findings_.hasAlternative ? 2 : 1); ++at) {
      RuleFindings& found = findings_.rules[at];
      if (found.rule) found.drawnRule = withRoundedCutoffsForPlaces(*found.rule, assessments_[at].details.lastPlaces);
      rules.push_back(found.drawnRule.value_or(Rule()));
    }
    const auto add = [&](const RuleNode& quantity, const auto& counted) {
      const auto cutsIt = [&](const Rule& rule) { return !cutoffsOn(rule, quantity).empty(); };
      const auto showsIt = [&](const Histogram& drawn) { return drawn.axis.quantity() == quantity; };
      if (findings_.histograms.size() == kMostHistograms || std::ranges::none_of(rules, cutsIt) ||
          std::ranges::any_of(findings_.histograms, showsIt)) {
        return;
      }
      const Histogram exact = histogramOf(pool_, analysis_.request.pool, counted, Grouping::FocusAndOthers, monitor_);
      auto shown = withholds() ? coarseHistogram(exact, pool_, rules, guard(), monitor_) : exact;
      if (!shown) return;
      for (Layer& layer : shown->layers) layer.name = groupLabel(analysis_.request.pool.group, layer.name);
      findings_.histograms.push_back(*shown);
    };
    for (const Rule& rule : rules) {
      for (const RuleFormula& formula : formulasOf(rule)) add(formula.formula, formula);
    }
    for (std::size_t score = 0; score < pool_.scores.size(); ++score) add(columnNode(pool_.scores[score].name), score);
  }

  const Analysis& analysis_;
  const Pool& pool_;
  int smallest_;
  const Monitor& monitor_;
  GroupTabulator tabulator_;
  std::optional<OutcomeGuard> outcomes_;
  std::optional<UnseenGuard> unseen_;
  Findings findings_;
  std::size_t contenders_ = 0;  // This many rules, up to the best of the last form, may stand on the first page.
  // These two have an entry for each of findings_.rules.
  std::vector<DisclosureGuard::Id> ids_;
  std::vector<Assessment> assessments_;
};

}  // namespace

Findings findingsOf(const Analysis& analysis, const ThresholdWork& work, int smallest, const Monitor& monitor) {
  return FindingsBuilder(analysis, smallest, monitor).build(work);
}

}  // namespace greenline
