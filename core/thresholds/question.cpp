#include "core/thresholds/question.h"

#include <fmt/format.h>

#include <algorithm>

#include "core/thresholds/constraint.h"
#include "core/thresholds/edits.h"
#include "core/thresholds/readable_rule.h"

namespace greenline {
namespace {

constexpr std::array<ConstraintMaker, 2> kConstraintMakers = {impactRatioConstraint, outcomeFloorConstraint};

void checkLimits(const Limits& limits) {
  const Range size = limits.seats.value_or(limits.size);
  if (size.low < 0 || size.low > size.high || size.high <= 0) {
    throw UsageError("A range of sizes needs two numbers, the lower first, none negative and the higher above 0.");
  }
  if (limits.maxConditions.value_or(0) < 0) throw UsageError("The most conditions cannot be negative.");
}

std::vector<std::size_t> searchedIndices(const Pool& pool, const Request& request) {
  std::vector<std::size_t> scores;
  scores.reserve(pool.scores.size());
  for (const std::string& name : searchedScores(request)) scores.push_back(pool.scoreIndex(name));
  if (scores.empty()) throw UsageError("There is no score to search. Name at least one.");
  std::ranges::sort(scores);
  scores.erase(std::unique(scores.begin(), scores.end()), scores.end());
  return scores;
}

}  // namespace

Question::Question(const Pool& pool, const Request& request, const Monitor& monitor)
    : pool_(pool), request_(request), yardstick_(pool, request) {
  checkLimits(request.limits);
  problem_.rows = pool.size();
  problem_.maxConditions = request.limits.maxConditions.value_or(kMaxScores);
  problem_.goal = yardstick_.goal();
  problem_.similarity = &yardstick_.similarity();
  problem_.currentMass = yardstick_.currentMass().all;
  problem_.poolMass = pool.totalMass.all;
  problem_.allowedMass = yardstick_.allowedMass();
  problem_.constraints = {onBaseParts({1, 1, 1, 1}, problem_.allowedMass.low),
                          onBaseParts({-1, -1, -1, -1}, -problem_.allowedMass.high)};
  addAxes();
  addTallies(monitor);
  fixedConstraints_ = problem_.constraints.size();
}

void Question::addAxes() {
  const std::vector<std::size_t> scores = searchedIndices(pool_, request_);
  std::vector<CutoffLimit> limits(scores.size());
  for (const CutoffLimit& limit : request_.limits.cutoffs) {
    if (!limit.step && !limit.range) continue;
    const auto searched = std::ranges::find(scores, pool_.findScore(limit.score));
    if (searched == scores.end()) {
      throw UsageError(fmt::format(
          "\"{}\" has a step or a range but is not one of the scores to search. Add it to them.", limit.score));
    }
    CutoffLimit& merged = limits[searched - scores.begin()];
    if (limit.step) merged.step = limit.step;
    if (limit.range) merged.range = limit.range;
  }
  axes_.reserve(scores.size());
  for (std::size_t axis = 0; axis < scores.size(); ++axis) {
    const Cutoffs& cutoffs = axes_.emplace_back(pool_, scores[axis], limits[axis]);
    problem_.axes.push_back(cutoffs.ranks());
    problem_.everyRule.loose[axis] = cutoffs.isRequired() ? 1 : 0;
    problem_.everyRule.strict[axis] = cutoffs.cuts();
  }
}

void Question::addTallies(const Monitor& monitor) {
  std::vector<Constraint> constraints;
  for (const ConstraintMaker make : kConstraintMakers) {
    std::optional<Constraint> constraint = make(pool_, request_.limits, problem_.parts);
    if (!constraint) continue;
    problem_.parts += constraint->parts;
    std::ranges::move(constraint->inequalities, std::back_inserter(problem_.constraints));
    constraints.push_back(std::move(*constraint));
  }

  const bool byGroup = pool_.masses.empty() && pool_.focusMasses.empty() &&
                       std::ranges::all_of(constraints, &Constraint::dependsOnGroupAlone);
  const Selection current = currentSelection(pool_, request_);
  std::vector<std::uint8_t> filled(byGroup ? 2 * pool_.groups.size() : pool_.size());
  problem_.tallyOfKind.resize(filled.size() * problem_.parts);
  problem_.kindOfRow.resize(pool_.size());
  for (std::uint32_t row = 0; row < pool_.size(); ++row) {
    const std::uint32_t kind = problem_.kindOfRow[row] = byGroup ? 2 * pool_.groupOfRow[row] + current[row] : row;
    if (filled[kind] != 0) continue;
    filled[kind] = 1;
    monitor.throwIfCancelled();
    double* tally = problem_.tallyOfKind.data() + kind * problem_.parts;
    tally[current[row] != 0 ? KeptFocus : AddedFocus] = pool_.focusMass(row);
    tally[current[row] != 0 ? KeptOther : AddedOther] = pool_.mass(row) - pool_.focusMass(row);
    tally += BaseParts;
    for (const Constraint& constraint : constraints) {
      constraint.contribute(row, {tally, constraint.parts});
      tally += constraint.parts;
    }
  }
}

void Question::requireMargin(double margin) {
  problem_.constraints.resize(fixedConstraints_);
  const Range band = problem_.goal.band();
  if (margin > 0 && band.low > 0) problem_.constraints.push_back(shareAtLeast(band.low + margin));
  if (margin > 0 && band.high < 1) problem_.constraints.push_back(shareAtMost(band.high - margin));
}

RuleFigures Question::figuresOf(const FoundRule& candidate) const {
  const Tally tally = candidate.tally;
  const bool unchanged = addedOf(tally) == 0 && keptOf(tally) == problem_.currentMass && pool_.marked.empty();
  Rule rule = readableRule(pool_, axes_, candidate.cuts);
  if (unchanged) rule = withNumbersOf(request_.current, std::move(rule), pool_, axes_);
  return yardstick_.figures(std::move(rule), {selectedOf(tally), focusOf(tally)}, keptOf(tally));
}

}  // namespace greenline
