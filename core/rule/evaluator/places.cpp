#include "core/rule/evaluator/places.h"

#include <algorithm>
#include <cmath>
#include <compare>
#include <limits>
#include <span>

namespace greenline {
namespace {

struct Competitor {
  double firstScore;
  int field;
  std::uint32_t row;
};

double placesFor(const RuleNode& top, double competing, const Competition& competition) {
  return std::max(1.0, top.percent ? std::floor((top.number * competing + kPercentSlack) / 100)
                                   : std::round(top.number * competition.partOfWhole));
}

}  // namespace

Placing takePlaces(const RuleNode& top, std::vector<std::vector<double>> scores, const std::vector<int>& fieldOfRow,
                   const Competition& competition, const Monitor& monitor) {
  const auto weightOf = [&](std::size_t row) { return competition.weights.empty() ? 1 : competition.weights[row]; };
  std::vector<Competitor> competitors;
  // From here on a lower score comes first, and a missing one last.
  const double sign = top.comparison == Comparison::AtLeast ? -1 : 1;
  for (std::uint32_t row = 0; row < fieldOfRow.size(); ++row) {
    if (fieldOfRow[row] < 0 || std::isnan(scores.front()[row]) || weightOf(row) == Competition::kAbsent) continue;
    for (std::vector<double>& score : scores)
      score[row] = std::isnan(score[row]) ? std::numeric_limits<double>::infinity() : sign * score[row];
    competitors.push_back({scores.front()[row], fieldOfRow[row], row});
  }
  const auto isAhead = [&](const Competitor& a, const Competitor& b) {
    monitor.throwIfCancelled();
    if (a.field != b.field) return a.field < b.field;
    if (a.firstScore != b.firstScore) return a.firstScore < b.firstScore;
    for (const std::vector<double>& score : std::span(scores).subspan(1)) {
      if (score[a.row] != score[b.row]) return score[a.row] < score[b.row];
    }
    return false;
  };
  std::ranges::sort(competitors, isAhead);

  Placing placing{std::vector<std::uint8_t>(fieldOfRow.size())};
  for (auto first = competitors.begin(), end = first; first != competitors.end(); first = end) {
    double competing = 0;
    for (; end != competitors.end() && end->field == first->field; ++end) competing += weightOf(end->row);
    const double places = placesFor(top, competing, competition);
    // Sums of fractional weights carry rounding errors.
    const double mostAhead = places - 1 + 1e-12 * places;
    double taken = 0;
    bool tied = false;
    for (auto at = first; at != end; ++at) {
      const bool ties = at != first && !isAhead(at[-1], *at);
      if (!ties && taken > mostAhead) break;
      tied = ties || weightOf(at->row) > 1;
      placing.taken[at->row] = 1;
      if (top.column.empty()) placing.lastScore = sign * at->firstScore;
      taken += weightOf(at->row);
    }
    if (tied) placing.addedByTies += std::max(0.0, taken - places);
  }
  return placing;
}

}  // namespace greenline
