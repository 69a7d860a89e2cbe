#include "core/forms/cutoffs/cutoffs_form.h"

#include <fmt/format.h>

#include <algorithm>

#include "core/forms/cutoffs/readable_rule.h"
#include "core/request/edits.h"

namespace greenline {
namespace {

static_assert(kMaxScores <= kMaxAxes);

std::vector<std::size_t> searchedIndices(const Pool& pool, const Request& request) {
  std::vector<std::size_t> scores;
  scores.reserve(pool.scores.size());
  for (const std::string& name : searchedScores(request)) scores.push_back(pool.scoreIndex(name));
  if (scores.empty()) throw UsageError("There is no score to search. Name at least one.");
  std::ranges::sort(scores);
  scores.erase(std::unique(scores.begin(), scores.end()), scores.end());
  return scores;
}

std::vector<SearchedAxis> searchedAxes(const Pool& pool, const Request& request) {
  const std::vector<std::size_t> scores = searchedIndices(pool, request);
  std::vector<CutoffLimit> limits(scores.size());
  for (const CutoffLimit& limit : request.limits.cutoffs) {
    if (!limit.step && !limit.range) continue;
    const auto searched = std::ranges::find(scores, pool.findScore(limit.score));
    if (searched == scores.end()) {
      throw UsageError(fmt::format(
          "\"{}\" has a step or a range but is not one of the scores to search. Add it to them.", limit.score));
    }
    CutoffLimit& merged = limits[searched - scores.begin()];
    if (limit.step) merged.step = limit.step;
    if (limit.range) merged.range = limit.range;
  }
  std::vector<SearchedAxis> axes;
  axes.reserve(scores.size());
  for (std::size_t axis = 0; axis < scores.size(); ++axis) axes.emplace_back(pool, scores[axis], limits[axis]);
  return axes;
}

Conjunctions conjunctionsOn(const std::vector<SearchedAxis>& axes, const Problem& problem) {
  std::vector<std::span<const Rank>> ranks;
  Box everyRule;
  for (std::size_t axis = 0; axis < axes.size(); ++axis) {
    ranks.push_back(axes[axis].ranks());
    everyRule.loose[axis] = axes[axis].isRequired() ? 1 : 0;
    everyRule.strict[axis] = axes[axis].cuts();
  }
  return {problem, std::move(ranks), everyRule, kMostScoresCombined};
}

}  // namespace

CutoffsForm::CutoffsForm(const Pool& pool, const Request& request, const Problem& problem)
    : pool_(pool), axes_(searchedAxes(pool, request)), rules_(conjunctionsOn(axes_, problem)) {}

Rule CutoffsForm::ruleOf(const Cuts& cuts) const {
  return readableRule(pool_, axes_, cuts);
}

Rule CutoffsForm::preferOwn(const Rule& own, Rule found) const {
  return withNumbersOf(own, std::move(found), pool_, axes_);
}

}  // namespace greenline
