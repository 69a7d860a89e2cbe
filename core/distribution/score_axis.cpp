#include "core/distribution/score_axis.h"

#include <algorithm>
#include <cmath>
#include <vector>

#include "core/pool/pool_columns.h"
#include "core/pool/pool_rule.h"
#include "core/pool/rule_details.h"
#include "core/rule/text/printer.h"

namespace greenline {
namespace {

constexpr int kMostBins = 50;
constexpr int kLongestShortScale = 25;
constexpr std::size_t kSampled = 4000;

double precisionOf(const std::vector<double>& levels) {
  const std::size_t stride = levels.size() / kSampled + 1;
  int exponent = 6;
  for (std::size_t index = 0; index < levels.size(); index += stride) {
    for (; exponent > -15; --exponent) {
      const double multiple = levels[index] / std::pow(10.0, exponent);
      if (std::abs(multiple - std::round(multiple)) <= 1e-12 * std::abs(multiple)) break;
    }
  }
  return levels.size() > 1 ? std::pow(10.0, exponent) : std::min(1.0, std::pow(10.0, exponent));
}

std::vector<double> sortedSample(const Score& score) {
  std::vector<double> values;
  const std::size_t stride = score.ranks.size() / kSampled + 1;
  for (std::size_t row = 0; row < score.ranks.size(); row += stride) {
    if (score.ranks[row] > 0) values.push_back(score.levels[score.ranks[row] - 1]);
  }
  std::ranges::sort(values);
  return values;
}

// Returns where an axis ends on the side of its highest values, which are sorted upwards. It reaches the highest unless
// that lies far out. Then it ends soon after the bulk, but leaves no more than 2% of the rows beyond it.
double upperEndOf(const std::vector<double>& values, double highest) {
  const auto fromTop = [&](std::size_t oneIn) { return values[values.size() - 1 - values.size() / oneIn]; };
  // The middle 90% gives the spread, unless nearly all of the rows have one value.
  for (const std::size_t oneIn : {20, 200}) {
    const double spread = fromTop(oneIn) - values[values.size() / oneIn];
    if (spread == 0) continue;
    if (highest <= fromTop(oneIn) + spread) return highest;
    return std::clamp(fromTop(oneIn) + spread / 2, fromTop(50), std::min(highest, fromTop(200) + spread / 20));
  }
  return highest;
}

Range bulkOf(std::vector<double> values, Range all, double precision) {
  // A short scale keeps a bar for each of its values.
  if (values.empty() || all.high - all.low <= kLongestShortScale * precision) return all;
  const double high = upperEndOf(values, all.high);
  std::ranges::reverse(values);
  for (double& value : values) value = -value;
  return {-upperEndOf(values, -all.low), high};
}

}  // namespace

ScoreAxis axisOf(const Score& score) {
  ScoreAxis axis{.name = score.name, .direction = score.direction, .edges = {.count = 2}};
  if (score.levels.empty()) return axis;
  const auto [least, most] = std::minmax(score.levels.front(), score.levels.back());
  const Range all{least, most};
  constexpr double kLargest = 1e300;  // This keeps the span finite.
  const std::vector<double> sample = sortedSample(score);
  axis.median = sample.empty() ? least : sample[sample.size() / 2];
  const double precision = precisionOf(score.levels);
  Range shown = bulkOf(sample, all, precision);
  shown = {std::clamp(shown.low, -kLargest, kLargest), std::clamp(shown.high, -kLargest, kLargest)};

  axis.foldsOutliers = shown != all;
  axis.precision = std::max(precision, roundStep(1e-13 * std::max({-shown.low, shown.high, 1e-3})));
  axis.edges = stopsCovering(shown, axis.precision, kMostBins);
  // The best value needs a bin beyond it if it lies on the last edge.
  if (score.direction == Direction::HigherIsBetter && axis.edges.range().high <= shown.high) ++axis.edges.count;
  if (score.direction == Direction::LowerIsBetter && axis.edges.range().low >= shown.low) {
    --axis.edges.firstMultiple;
    ++axis.edges.count;
  }
  axis.edges.count = std::max(axis.edges.count, 2);
  return axis;
}

Score scoreOfFormula(const Pool& pool, const RuleNode& formula, Direction direction, const Monitor& monitor) {
  const std::vector<double> values = resultsOfFormula(PoolRule(pool, formula, monitor).bound(), pool.size());
  Score score{displayText(formula), direction};
  score.ranks = rankValues(values, score, monitor);
  return score;
}

int CutoffAxis::loosest() const {
  return directionOf(comparison) == Direction::HigherIsBetter ? 0 : stops.count - 1;
}

Rule CutoffAxis::applied(const Rule& rule, int stop) const {
  if (stop == loosest() && loosestIsNone) return withoutCutoff(rule, spot);
  return withCutoff(rule, spot, comparison, stops.at(stop));
}

Rule CutoffAxis::held(const Rule& rule) const {
  const std::optional<RuleNode> top = placesAt(rule, spot);
  return top ? withPlacesAsCutoffs(rule, {{*top, stops.at(loosest())}}) : applied(rule, loosest());
}

CutoffAxis cutoffAxis(const ScoreAxis& axis, const Rule& rule, std::optional<double> step, int most, std::size_t route,
                      std::size_t occurrence) {
  const CutoffSpot spot{axis.quantity(), route, occurrence};
  const std::optional<PlacedCutoff> cutoff = cutoffAt(rule, spot);
  const std::optional<RuleNode> top = placesAt(rule, spot);
  return {spot,
          cutoff ? cutoff->comparison
          : top  ? top->comparison
                 : inclusiveComparison(axis.direction),
          stopsCovering(axis.edges.range(), step && *step > 0 ? *step : axis.precision, most),
          rule.isPlain() && !axis.formula};
}

}  // namespace greenline
