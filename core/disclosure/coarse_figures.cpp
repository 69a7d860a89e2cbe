#include "core/disclosure/coarse_figures.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <limits>
#include <numeric>
#include <utility>

#include "core/analysis/wording.h"
#include "core/base/format.h"

namespace greenline {
namespace {

constexpr std::size_t kFewestEdges = 3;
// A tail is spread over this many bins past a cutoff, or its people would seem to lie on the wrong side.
constexpr int kBinsPastCutoff = 4;

struct BarEdges {
  std::vector<int> allowed;
  // The axis ends just past where people thin out, not at somebody's extreme score.
  int first = std::numeric_limits<int>::max();
  int last = 0;
};

// An edge is as telling as a rule with that cutoff. The outer edges are not cutoffs, since the end bins may hold
// outliers beyond them.
BarEdges barEdges(const Pool& pool, const ScoreAxis& axis, DisclosureGuard& guard, const Monitor& monitor) {
  BarEdges edges;
  for (int edge = 1; edge < axis.bins(); ++edge) {
    monitor.throwIfCancelled();
    const Rule rule = ruleOf(cutoffNode(axis.quantity(), inclusiveComparison(axis.direction), axis.edges.at(edge)));
    const DisclosureGuard::Id id = guard.enter(selectionOf(pool, rule));
    const bool allowed = guard.allowSelected(id, guard.focusCells());
    if (allowed) edges.allowed.push_back(edge);
    if (!allowed && !guard.splitsWidely(id)) continue;
    edges.first = std::min(edges.first, edge - 1);
    edges.last = edge + 1;
  }
  return edges;
}

Layer everyoneIn(const std::vector<Layer>& layers) {
  Layer all{.name = "All applicants", .cells = std::vector<double>(layers.front().cells.size())};
  for (const Layer& layer : layers) {
    std::ranges::transform(all.cells, layer.cells, all.cells.begin(), std::plus());
    all.missing += layer.missing;
    all.total += layer.total;
  }
  return all;
}

}  // namespace

std::string coarseCount(double count, int smallest) {
  const double least = smallest * std::floor(count / smallest);
  return least > 0 ? "At least " + formatCount(least) : fmt::format("Fewer than {}", smallest);
}

std::string coarseRowsSentence(const RowTally& rows, int smallest) {
  const auto small = [smallest](std::size_t count) { return count > 0 && std::cmp_less(count, smallest); };
  const auto text = [](std::size_t count) { return formatCount(static_cast<double>(count)); };
  const std::size_t leftOut = rows.read - rows.used;
  if (small(rows.used)) return fmt::format("Fewer than {} rows were used.", smallest);
  if (small(leftOut)) return fmt::format("{} rows used. Fewer than {} more were left out.", text(rows.used), smallest);
  if (!small(rows.filteredOut) && !small(rows.noGroup) && !small(rows.otherGroup)) return rowsSentence(rows);
  return fmt::format("{} rows read: {} used, {} left out by a filter or for their group.", text(rows.read),
                     text(rows.used), text(leftOut));
}

std::string coarseShare(const Pool& pool, const Goal& goal, const RuleFigures& figures, int smallest) {
  if (goal.isImpactRatio() || !figures.share) return {};
  const Range band = goal.band();
  const double people = pool.weightKind == WeightKind::Count
                            ? figures.selected
                            : figures.selected / pool.totalWeight() * static_cast<double>(pool.size());
  const auto ifWide = [&](double width, const std::string& text) { return width * people >= smallest ? text : ""; };
  if (figures.diversity && goal.isMetBy(*figures.diversity))
    return ifWide(std::min(band.high, 1.0) - std::max(band.low, 0.0), formatBand(band));
  return *figures.share < band.low ? ifWide(band.low, "under " + formatPercent(band.low))
                                   : ifWide(1 - band.high, "over " + formatPercent(band.high));
}

std::vector<std::string> coarseMissingSentences(MissingScores missing, int smallest) {
  if (smallest < 2 || missing.turnedAway == 0) return missingScoreSentences(missing);
  const std::string howMany = coarseCount(std::exchange(missing.turnedAway, 0), smallest);
  std::vector<std::string> sentences = missingScoreSentences(missing);
  sentences.insert(sentences.begin(), missingScoreSentence(howMany));
  return sentences;
}

Rule withRoundedCutoffsForPlaces(const Rule& rule, std::vector<LastPlace> lastPlaces) {
  for (LastPlace& last : lastPlaces) last.score = parseNumber(fmt::format("{:.3g}", last.score)).value_or(last.score);
  return lastPlaces.empty() ? rule : withPlacesAsCutoffs(rule, lastPlaces);
}

std::optional<Histogram> coarseHistogram(Histogram histogram, const Pool& pool, const std::vector<Rule>& rules,
                                         DisclosureGuard& guard, const Monitor& monitor) {
  ScoreAxis& axis = histogram.axis;
  auto [edges, first, last] = barEdges(pool, axis, guard, monitor);
  if (edges.size() < kFewestEdges) return std::nullopt;
  // An edge is allowed only for the focus group and the rest, so with no focus group the bars hold everyone.
  if (!pool.hasFocus) histogram.layers = {everyoneIn(histogram.layers)};

  const bool complete = std::ranges::all_of(histogram.layers, [](const Layer& layer) { return layer.missing == 0; });
  const bool lowTail = complete || axis.direction == Direction::LowerIsBetter;
  const bool highTail = complete || axis.direction == Direction::HigherIsBetter;
  if (!lowTail) first = edges.front();
  if (!highTail) last = edges.back();
  for (const Rule& rule : rules) {
    for (const PlacedCutoff& placed : cutoffsOn(rule, axis.quantity())) {
      const int bin = axis.binNear(placed.cutoff);
      first = std::min(first, std::max(0, bin - (lowTail ? kBinsPastCutoff : 0)));
      last = std::max(last, std::min(axis.bins(), bin + 1 + (highTail ? kBinsPastCutoff : 0)));
    }
  }
  if (lowTail) edges.insert(edges.begin(), 0);
  if (highTail) edges.push_back(axis.bins());
  for (Layer& layer : histogram.layers) {
    std::vector<double> cells(last - first);
    for (std::size_t at = 1; at < edges.size(); ++at) {
      const double sum = std::accumulate(layer.cells.begin() + edges[at - 1], layer.cells.begin() + edges[at], 0.0);
      const int from = std::max(edges[at - 1], first);
      const int bins = std::min(edges[at], last) - from;
      std::fill_n(cells.begin() + (from - first), bins, sum / bins);
    }
    layer.cells = std::move(cells);
    layer.missing = 0;
  }
  axis.edges.firstMultiple += first;
  axis.edges.count = last - first + 1;
  axis.foldsOutliers = false;
  return histogram;
}

}  // namespace greenline
