#include "core/analysis/analysis.h"

#include <fmt/format.h>

#include <algorithm>
#include <chrono>

#include "core/analysis/breakdowns.h"
#include "core/analysis/claims.h"
#include "core/analysis/group_tables.h"
#include "core/analysis/robust_calibration.h"
#include "core/base/format.h"
#include "core/pool/compared_groups.h"
#include "core/pool/group_columns.h"
#include "core/pool/pool_rule.h"
#include "core/request/aim.h"
#include "core/request/edits.h"
#include "core/request/forms.h"
#include "core/request/names.h"
#include "core/rule/derive.h"
#include "core/statistics/sampling.h"
#include "core/table/prepare/stacking.h"

namespace greenline {
namespace {

void addNotices(Analysis& analysis, const std::vector<std::string>& notices, const std::string& prefix = {}) {
  for (const std::string& notice : notices) {
    if (std::ranges::count(analysis.notices, prefix + notice) == 0) analysis.notices.push_back(prefix + notice);
  }
}

void addPublicNotices(Analysis& analysis, const std::vector<std::string>& notices) {
  addNotices(analysis, notices);
  std::ranges::copy(notices, std::back_inserter(analysis.publicNotices));
}

void validateChecks(const AnalysisInputs& inputs, const Checks& checks) {
  requireFraction(checks.confidence, "The confidence");
  if (checks.robust) requireFraction(*checks.robust, "The rate for robust suggestions");
  if (checks.holdout) requireFraction(*checks.holdout, "The fraction held out");
  if (checks.holdout && inputs.validation) {
    throw UsageError("Rules can be checked on held-out rows or on a second file, but not on both. Choose one.");
  }
}

void holdOut(Analysis& analysis, const Monitor& monitor) {
  const Pool& pool = *analysis.inputs.pool;
  const double fraction = *analysis.request.checks.holdout;
  const HoldoutSplit split = holdoutWeights(pool, fraction, analysis.request.checks.seed);
  for (const std::vector<double>* weights : {&split.searched, &split.heldOut}) {
    if (std::ranges::max(*weights) > 0) continue;
    throw DataError(
        fmt::format("There are too few rows to hold out {:g}% of them: one part would be empty.", 100 * fraction));
  }
  analysis.searched = std::make_shared<const Pool>(reweighted(pool, split.searched, monitor));
  analysis.unseen = std::make_shared<const Pool>(reweighted(pool, split.heldOut, monitor));

  const auto countsPlaces = [](const RuleNode& node) { return node.kind == NodeKind::Top && !node.percent; };
  if (anyNode(treeOf(analysis.request.current), countsPlaces))
    addPublicNotices(analysis, {"On each part of the rows, the rule's number of places shrinks with the part."});
  const Limits& limits = analysis.request.limits =
      scaledToPart(analysis.request.limits, analysis.searched->totalWeight() / pool.totalWeight());
  for (const auto& [most, what] :
       {std::pair(&limits.maxDropped, "dropped"), std::pair(&limits.maxChanged, "changed")}) {
    if (!(*most > 0)) continue;
    addPublicNotices(analysis,
                     {fmt::format("For the rows that are not held out, the most that may be {} is scaled to {}.", what,
                                  formatCount(**most))});
  }
  if (const std::optional<Range>& seats = limits.seats) {
    addPublicNotices(analysis,
                     {fmt::format("For the rows that are not held out, the seats are scaled to between {} and {}.",
                                  formatCount(seats->low), formatCount(seats->high))});
  }
}

void useSecondFile(Analysis& analysis, const Monitor& monitor) {
  AnalysisInputs& inputs = analysis.inputs;
  const std::string prefix = "In the second file: ";
  try {
    if (!inputs.validationPool) {
      inputs.validationPool = std::make_shared<const Pool>(buildPool(*inputs.validation, analysis.request, monitor));
    }
  } catch (const DataError& error) {
    throw DataError(prefix + error.what());
  }
  analysis.unseen = inputs.validationPool;
  addNotices(analysis, inputs.validation->notices(), prefix);
  addNotices(analysis, analysis.unseen->notices, prefix);
}

// Refuses a context test or a requirement on a column that no rule may use, whether or not a search follows.
void readLimitingTests(Analysis& analysis, const Monitor& monitor) {
  const Limits& limits = analysis.request.limits;
  std::vector<RuleNode> tests = contextTests(limits);
  if (!limits.requirement.isEveryone()) tests.push_back(treeOf(limits.requirement));
  for (const RuleNode& test : tests) {
    const PoolRule bound(*analysis.searched, test, monitor);
    for (const std::shared_ptr<const PoolLeaf>& leaf : bound.leaves()) addNotices(analysis, leaf->notices);
  }
}

// A verdict on a goal that cannot be measured would only say that every rule misses it.
void checkAim(Analysis& analysis) {
  const Pool& pool = *analysis.searched;
  const Request& request = analysis.request;
  const Limits& limits = request.limits;
  if (aimsAtImpactRatio(request)) ComparedGroups(pool, limits).requireEveryColumn(pool);
  if (pool.outcomes.empty()) return;
  const Range allowed = allowedOutcomes(limits, std::nullopt);
  if (allowed.low > allowed.high)
    throw UsageError("The least mean outcome is above the highest. Swap them, or change one.");
  if (pool.outcomeIsYesOrNo && (limits.minOutcome > 1 || limits.maxOutcome > 1)) {
    addPublicNotices(analysis,
                     {fmt::format("The outcome \"{}\" is yes or no, so its mean is never above 1. Write 8% as 0.08.",
                                  request.pool.outcome)});
  }
  const Table& table = analysis.inputs.table;
  const bool steersSearch = limitsOutcome(limits) || request.aim.best != Objective::Similar;
  if (steersSearch && GroupColumns(table, request.pool).whyBarred(table.column(request.pool.outcome))) {
    addPublicNotices(
        analysis,
        {fmt::format(
            "The outcome \"{}\" says who is in which group, so it is no evidence that a rule predicts success.",
            request.pool.outcome)});
  }
}

// The scores are set against the group that the current rule's table has as its reference.
void addCurrent(Analysis& analysis, const Monitor& monitor) {
  analysis.current = assessCurrent(analysis, monitor);
  addNotices(analysis, analysis.current.details.notices);
  addNotices(analysis, referenceWarnings(analysis.current));
  const Pool& pool = *analysis.searched;
  const std::string& name = std::ranges::find_if(analysis.current.groups, &GroupFigures::reference)->name;
  std::optional<std::size_t> reference;
  if (!analysis.request.pool.group.empty())
    reference = std::ranges::find(pool.groups, name, &Group::name) - pool.groups.begin();
  analysis.scoreGaps = scoreGapsOf(pool, analysis.request.pool, reference, monitor);
}

// Does everything that comes before a search.
Analysis prepare(const AnalysisInputs& inputs, const Request& request, const Monitor& monitor) {
  validateChecks(inputs, request.checks);
  Analysis analysis{.inputs = inputs, .request = request};
  if (!inputs.pool) analysis.inputs.pool = std::make_shared<const Pool>(buildPool(inputs.table, request, monitor));
  analysis.searched = analysis.inputs.pool;
  analysis.rows = analysis.searched->rows;
  analysis.answer.goal = goalOf(*analysis.searched, request);
  if (analysis.answer.goal.hasTarget()) analysis.request.goal.target = analysis.answer.goal.target();
  addNotices(analysis, inputs.table.notices());
  addNotices(analysis, analysis.searched->notices);
  addPublicNotices(analysis, directionNotices(request));

  if (request.checks.holdout) holdOut(analysis, monitor);
  if (inputs.validation) useSecondFile(analysis, monitor);
  checkAim(analysis);
  if (analysis.searched->marked.empty()) readLeavesOf(*analysis.searched, request.current, monitor);
  readLimitingTests(analysis, monitor);

  analysis.breakdowns =
      std::make_shared<const Analysis::Breakdowns>(breakDown(inputs.table, *analysis.searched, request, monitor));
  const Analysis::Breakdowns& breakdowns = *analysis.breakdowns;
  if (breakdowns.intersections) analysis.rowsWithoutSecondGroup = breakdowns.intersections->rowsInNone;
  if (breakdowns.cohorts) analysis.rowsWithoutCohort = breakdowns.cohorts->rowsInNone;
  addNotices(analysis, breakdowns.notices);
  if (breakdowns.cohorts && !analysis.searched->hasFocus)
    addPublicNotices(analysis, {"Cohorts show the focus group's share, so without one they are left out."});
  return analysis;
}

// Returns the request with the time that is left, since the calibration and the search share one limit.
Request calibrate(Analysis& analysis, const Monitor& monitor) {
  const auto start = std::chrono::steady_clock::now();
  analysis.robust = calibrateMargin(*analysis.searched, analysis.request, monitor);
  if (!analysis.robust->complete) {
    addPublicNotices(analysis,
                     {fmt::format("The safety margin rests on only {} resamples, as time ran out. With a longer "
                                  "time limit it may change.",
                                  analysis.robust->resamples)});
  }
  const std::chrono::duration<double> spent = std::chrono::steady_clock::now() - start;
  Request rest =
      withMargins(analysis.request, analysis.robust->limits, measureCurrent(*analysis.searched, analysis.request));
  rest.effort.timeLimitSeconds -= std::min(spent.count(), rest.effort.timeLimitSeconds / 2);
  return rest;
}

// Joins an analysis to each answer that its search gives. Most rules stay from one to the next, and are assessed once.
class AnswerAssessor {
 public:
  AnswerAssessor(const Analysis& prepared, const Monitor& monitor) : prepared_(prepared), monitor_(monitor) {}

  Analysis analysisOf(const ThresholdAnswer& answer) {
    Analysis analysis = prepared_;
    analysis.answer = answer;
    addPublicNotices(analysis, answer.notices);
    for (const RuleFigures& suggestion : answer.suggestions)
      analysis.suggestions.push_back(assessOnce(analysis, suggestion.rule));
    if (answer.closest) analysis.closest = assessOnce(analysis, answer.closest->rule);
    if (answer.simplest) analysis.simplest = assessOnce(analysis, answer.simplest->rule);
    for (const FormAnswer& form : answer.forms)
      analysis.bestOfForms.push_back(form.best ? std::optional(assessOnce(analysis, form.best->rule)) : std::nullopt);
    if (analysis.robust && answer.status == Status::Unreachable && analysis.closest && analysis.closest->meetsTarget) {
      analysis.answer.relaxations.push_back({LimitKind::Target,
                                             fmt::format("Ask for a lower robust rate, or loosen the limits: rules "
                                                         "meet the {}, but by less than the safety margin.",
                                                         goalNoun(answer.goal)),
                                             analysis.closest->figures});
    }
    if (const Assessment* best = analysis.best()) addNotices(analysis, referenceWarnings(*best));
    return analysis;
  }

 private:
  const Assessment& assessOnce(const Analysis& analysis, const Rule& rule) {
    const auto known = std::ranges::find_if(assessed_, [&](const Assessment& it) { return it.figures.rule == rule; });
    return known != assessed_.end() ? *known : assessed_.emplace_back(assess(analysis, rule, monitor_));
  }

  const Analysis& prepared_;
  const Monitor& monitor_;
  std::vector<Assessment> assessed_;
};

}  // namespace

AnalysisInputs loadInputs(const ThresholdWork& work, const Monitor& monitor) {
  return loadInputsWith(Hashing::Skip, work, monitor);
}

AnalysisInputs loadInputsWith(Hashing hashing, const ThresholdWork& work, const Monitor& monitor) {
  return {loadDerived(work.data, hashing, monitor), loadSecondFile(work, hashing, monitor)};
}

std::optional<Table> loadSecondFile(const ThresholdWork& work, Hashing hashing, const Monitor& monitor) {
  if (work.validation.empty()) return std::nullopt;
  return loadRepeating(withStepsOf(work.data, work.validation), hashing, monitor);
}

Hashes hashesOf(const AnalysisInputs& inputs) {
  Hashes hashes = hashesOfFiles(inputs.table);
  if (inputs.validation) hashes.merge(hashesOfFiles(*inputs.validation));
  return hashes;
}

const Assessment* Analysis::best() const {
  if (!suggestions.empty()) return &suggestions.front();
  return closest ? &*closest : nullptr;
}

Analysis analyseCurrent(const AnalysisInputs& inputs, const Request& request, const Monitor& monitor) {
  Analysis analysis = prepare(inputs, request, monitor);
  addCurrent(analysis, monitor);
  analysis.answer.current = analysis.current.figures;
  return analysis;
}

Analysis analyse(const AnalysisInputs& inputs, const Request& request, const Monitor& monitor) {
  return analyseInStages(inputs, request, monitor, {});
}

Analysis analyseInStages(const AnalysisInputs& inputs, const Request& request, const Monitor& monitor,
                         const std::function<void(Analysis)>& onInterim) {
  Analysis prepared = prepare(inputs, request, monitor);
  prepared.proxies = proxiesOf(*prepared.searched, request, monitor);
  const Request searched = request.checks.robust ? calibrate(prepared, monitor) : prepared.request;
  addCurrent(prepared, monitor);
  const double margin = prepared.robust ? prepared.robust->margin : 0;
  AnswerAssessor assessor(prepared, monitor);
  InterimAnswers handOver;
  if (onInterim) handOver = [&](const ThresholdAnswer& answer) { onInterim(assessor.analysisOf(answer)); };
  return assessor.analysisOf(suggestRules(*prepared.searched, searched, monitor, margin, handOver));
}

}  // namespace greenline
