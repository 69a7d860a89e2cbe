#include "ui/thresholds/session.h"

#include <algorithm>
#include <cmath>

#include "core/analysis/required_routes.h"
#include "core/pool/pool_rule.h"
#include "core/request/aim.h"
#include "core/request/edits.h"
#include "ui/common/text.h"
#include "ui/thresholds/pacing.h"

namespace greenline {
namespace {

bool isComplete(const PoolSpec& spec, GoalKind goal) {
  const bool hasGroups = !spec.group.empty() && (!spec.focus.empty() || goal == GoalKind::ImpactRatio);
  return !spec.scores.empty() && (hasGroups || !spec.probability.empty());
}

// What was measured before need not be again if only the alternative has changed.
ThresholdSession::Figures measureOn(const Analysis& base, const Request& request,
                                    const std::optional<Rule>& alternative,
                                    const std::optional<ThresholdSession::Figures>& before, const Monitor& monitor) {
  const Pool& pool = *base.searched;
  ThresholdSession::Figures figures{request, goalOf(*base.inputs.pool, request)};
  if (figures.goal.hasTarget()) figures.request.goal.target = figures.goal.target();
  if (request.checks.holdout)
    figures.request.limits = scaledToPart(request.limits, pool.totalWeight() / base.inputs.pool->totalWeight());
  readLeavesOf(pool, request.limits.requirement, monitor);
  if (before && before->request == figures.request) {
    figures.current = before->current;
    figures.currentDetails = before->currentDetails;
  } else {
    if (pool.marked.empty()) readLeavesOf(pool, request.current, monitor);
    figures.current = measureCurrent(pool, figures.request);
    figures.currentDetails = detailsOf(pool, request, figures.current);
  }
  const Pool& whole = *base.inputs.pool;
  const Range seats = seatsWithin(
      whole, seatRange(request.limits, figures.current.selected * whole.totalWeight() / pool.totalWeight()));
  figures.seats = {std::round(seats.low), std::round(seats.high)};
  if (!alternative) return figures;
  readLeavesOf(pool, *alternative, monitor);
  figures.alternative = measureRule(pool, figures.request, *alternative, figures.current);
  figures.alternativeDetails = detailsUnderRequirement(pool, request, *figures.alternative);
  return figures;
}

}  // namespace

ThresholdSession::ThresholdSession(Document& document, QObject* parent)
    : QObject(parent), document_(document), loader_(document) {
  connect(&loader_, &DataLoader::tableChanged, this, [this] {
    poolKey_.reset();
    soundScores_.clear();
    base_.reset();
    advance();
  });
  connect(&loader_, &DataLoader::secondChanged, this, [this] {
    secondPool_.reset();
    forgetSearch();
    if (!loader_.readingSecond() && !work().validation.empty()) advance();
  });
  const auto follow = [this] {
    loader_.follow();
    advance();
  };
  connect(&document, &Document::thresholdsChanged, this, follow);
  follow();
}

void ThresholdSession::edit(const QString& label, const std::function<void(ThresholdWork&)>& mutation) const {
  document_.edit(label, [&](Project& project) { mutation(project.thresholds); });
}

bool ThresholdSession::hasCurrentRule() const {
  const Request& request = work().request;
  // Selecting everyone is a rule too, but has alternatives only if they may select fewer.
  return !request.current.isEveryone() || !request.pool.currentColumn.empty() || request.limits.seats ||
         request.limits.size.low < 1;
}

bool ThresholdSession::canMeasure(const Rule& rule) const {
  return base_ && holdsScoresOf(*base_->searched, rule);
}

const std::optional<Rule>& ThresholdSession::alternative() const {
  const std::optional<Rule>& chosen = work().alternative;
  return chosen && (!base_ || canMeasure(*chosen)) ? chosen : lastBest_;
}

void ThresholdSession::searchAgain() {
  searched_.reset();
  advance();
}

void ThresholdSession::advance() {
  followPool();
  followSearch();
  measure();
  followAssessment();
  if (std::exchange(poolIsNew_, false)) emit poolChanged();
  emit figuresChanged();
  if (std::exchange(analysisIsNew_, false)) emit analysisChanged();
  if (std::exchange(assessmentIsNew_, false)) emit assessmentChanged();
}

void ThresholdSession::fail(const std::exception_ptr& error) {
  error_ = messageOf(error);
  poolIsNew_ = !base_;
  analysisIsNew_ = true;
  lastBest_.reset();
  advance();
}

void ThresholdSession::followPool() {
  const Request& request = work().request;
  PoolKey key{completePoolSpec(request), request.checks.holdout};
  if (key.holdout) key.seed = request.checks.seed;
  if (!hasFocusGroup(key.spec)) {
    key.goal = request.aim.goal;
    key.exemptSmallGroups = request.limits.exemptSmallGroups;
  }
  if (key == poolKey_) return;
  const std::shared_ptr<const Pool> kept =
      base_ && poolKey_ && key.spec == poolKey_->spec ? base_->inputs.pool : nullptr;
  poolKey_ = key;
  base_.reset();
  axes_.clear();
  secondPool_.reset();
  lastBest_.reset();
  forgetSearch();
  poolIsNew_ = true;
  error_ = loader_.error();
  if (!loader_.table() || !isComplete(key.spec, key.goal)) return poolJob_.cancel();

  // The request holds only what the pool rests on, so that a fault elsewhere in the question leaves the charts
  // standing.
  const Request bare{.pool = key.spec,
                     .limits = {.exemptSmallGroups = key.exemptSmallGroups},
                     .checks = {.holdout = key.holdout, .seed = key.seed},
                     .aim = {key.goal}};
  poolJob_.start(
      [inputs = AnalysisInputs{.table = *loader_.table(), .pool = kept}, bare](const Monitor& monitor) {
        auto base = std::make_shared<const Analysis>(analyseCurrent(inputs, bare, monitor));
        std::vector<ScoreAxis> axes;
        for (const Score& score : base->searched->scores) axes.push_back(axisOf(score));
        return std::pair(base, axes);
      },
      [this](auto counted) {
        std::tie(base_, axes_) = std::move(counted);
        soundScores_ = poolKey_->spec.scores;
        poolIsNew_ = true;
        advance();
      },
      [this](const std::exception_ptr& error) { fail(error); });
}

void ThresholdSession::forgetSearch() {
  searchJob_.cancel();
  assessJob_.cancel();
  searched_.reset();
  analysis_.reset();
  listing_.clear();
  assessed_.reset();
  assessment_.reset();
  analysisIsNew_ = assessmentIsNew_ = true;
}

void ThresholdSession::followSearch() {
  const Request& request = work().request;
  if (!base_ || request == searched_) return;
  forgetSearch();
  searched_ = request;
  error_ = loader_.secondError();
  if (!hasCurrentRule()) lastBest_.reset();
  if (!hasCurrentRule() || loader_.readingSecond() || !error_.isEmpty()) return;

  const AnalysisInputs inputs{base_->inputs.table, loader_.second(), base_->inputs.pool, secondPool_};
  searchJob_.startInStages(
      [inputs, request](const Monitor& monitor, const auto& handOver) {
        const auto listed = [&](Analysis analysis) {
          std::vector<ListEntry> listing = listingOf(analysis, monitor);
          return std::pair(std::make_shared<const Analysis>(std::move(analysis)), std::move(listing));
        };
        waitForRest(*inputs.pool, monitor);
        return listed(
            analyseInStages(inputs, request, monitor, [&](Analysis interim) { handOver(listed(std::move(interim))); }));
      },
      [this](auto found) { takeAnswer(std::move(found.first), std::move(found.second)); },
      [this](const std::exception_ptr& error) {
        analysis_.reset();
        listing_.clear();
        fail(error);
      });
}

void ThresholdSession::takeAnswer(std::shared_ptr<const Analysis> analysis, std::vector<ListEntry> listing) {
  analysis_ = std::move(analysis);
  listing_ = std::move(listing);
  secondPool_ = analysis_->inputs.validationPool;
  // Each move of a drag searches anew, and the alternative would flit from form to form.
  if (!analysis_->answer.interim || !isDragging())
    lastBest_ = analysis_->best() ? std::optional(analysis_->best()->figures.rule) : std::nullopt;
  analysisIsNew_ = assessmentIsNew_ = true;
  advance();
}

void ThresholdSession::measure() {
  const auto question = base_ ? std::optional(std::pair(work().request, alternative())) : std::nullopt;
  if (question == measured_) return;
  measured_ = question;
  measureJob_.cancel();
  if (!question) return setFigures({}, {});

  const auto measureAll = [base = base_, question, before = figures_](const Monitor& monitor) {
    return measureOn(*base, question->first, question->second, before, monitor);
  };
  const auto isQuick = [&](const Rule& rule) { return isQuickToCount(*base_->searched, treeOf(rule)); };
  if (isQuick(question->first.current) && isQuick(question->first.limits.requirement) &&
      isQuick(question->second.value_or(Rule()))) {
    try {
      setFigures(measureAll(Monitor()), {});
    } catch (const Error& error) {
      setFigures({}, messageText(error.what()));
    }
    return;
  }
  // The last figures name their own rules, so they may stay until these arrive.
  measureJob_.start(
      measureAll,
      [this](Figures figures) {
        setFigures(std::move(figures), {});
        advance();
      },
      [this](const std::exception_ptr& error) {
        setFigures({}, messageOf(error));
        advance();
      });
}

void ThresholdSession::setFigures(std::optional<Figures> figures, const QString& error) {
  figures_ = std::move(figures);
  if (std::exchange(measureError_, error) != error) analysisIsNew_ = true;
}

void ThresholdSession::followAssessment() {
  std::optional<Rule> rule;
  if (analysis_ && figures_ && figures_->alternative) rule = figures_->alternative->rule;
  if (rule == assessed_) return;
  assessed_ = rule;
  assessmentIsNew_ = true;
  assessment_.reset();
  assessJob_.cancel();
  if (!rule) return;
  if (const Assessment* known = assessmentOf(*analysis_, *rule)) {
    assessment_ = *known;
    return;
  }
  assessJob_.start(
      [analysis = analysis_, rule = *rule](const Monitor& monitor) {
        waitForRest(*analysis->searched, monitor);
        return assess(*analysis, rule, monitor);
      },
      [this](Assessment assessment) {
        assessment_ = std::move(assessment);
        emit assessmentChanged();
      },
      [this](const std::exception_ptr& error) { fail(error); });
}

}  // namespace greenline
