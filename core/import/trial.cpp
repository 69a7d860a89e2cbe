#include "core/import/trial.h"

#include <algorithm>
#include <cmath>

#include "core/pool/figures.h"

namespace greenline {
namespace {

Rule topQuarter(const Pool& pool, const Table& table) {
  const Score& score = pool.scores.front();
  if (score.levels.empty())
    throw DataError(table.name() + ": nobody has a value in \"" + score.name + "\". Choose another score.");
  std::vector<double> massOfRank(score.levels.size() + 1);
  for (std::size_t row = 0; row < pool.size(); ++row) massOfRank[score.ranks[row]] += pool.mass(row);
  const double wanted = (pool.totalMass.all - massOfRank[0]) / 4;
  std::size_t rank = score.levels.size();
  // Stops short of the worst value, which would select everyone.
  for (double mass = massOfRank[rank]; mass < wanted && rank > 2;) mass += massOfRank[--rank];
  return {{{score.name, inclusiveComparison(score.direction), score.levels[rank - 1]}}};
}

}  // namespace

Trial tryRequest(const Table& table, const Request& request, const Monitor& monitor) {
  if (completePoolSpec(request).scores.empty()) throw UsageError("Choose at least one score.");
  const Pool pool = buildPool(table, request, monitor);
  Trial trial{.request = request, .rows = pool.rows, .notices = pool.notices, .focusShare = pool.focusShare()};
  if (!request.pool.currentColumn.empty()) return trial;
  trial.ruleIsNew = request.current.isEveryone() || measureCurrent(pool, request).selected == 0;
  if (trial.ruleIsNew) trial.request.current = topQuarter(pool, table);
  return trial;
}

Request asNewQuestion(const Trial& trial) {
  constexpr double kThousandths = 1000;
  Request request = trial.request;
  request.limits.size = kAboutTheSameSize;
  const double margin = std::max(1.0, std::round(kThousandths * trial.focusShare / 4));
  request.goal.minDiversity = std::max(request.goal.minDiversity, (kThousandths - margin) / kThousandths);
  return request;
}

}  // namespace greenline
