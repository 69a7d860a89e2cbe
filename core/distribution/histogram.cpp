#include "core/distribution/histogram.h"

#include <numeric>

#include "core/distribution/row_scan.h"
#include "core/request/names.h"

namespace greenline {
namespace {

constexpr std::uint16_t kNoBin = 0xffff;

std::vector<std::uint16_t> binOfRank(const Score& score, const ScoreAxis& axis) {
  std::vector<std::uint16_t> bins = cutoffsPassed(score, {{}, inclusiveComparison(axis.direction), axis.edges});
  for (std::uint16_t& bin : bins) {
    const int fromWorst = std::clamp(bin - 1, 0, axis.bins() - 1);
    bin = axis.direction == Direction::HigherIsBetter ? fromWorst : axis.bins() - 1 - fromWorst;
  }
  bins[0] = kNoBin;
  return bins;
}

std::vector<Layer> focusLayers(const Pool& pool, const PoolSpec& spec) {
  const auto compared = [](const Group& group) { return !group.inFocus; };
  std::string others = "Others";
  if (spec.probability.empty() && std::ranges::count_if(pool.groups, compared) == 1) {
    others = groupLabel(spec.group, std::ranges::find_if(pool.groups, compared)->name);
  }
  return {{.name = focusLabel(spec), .inFocus = true}, {.name = others}};
}

std::vector<Layer> groupLayers(const Pool& pool, const PoolSpec& spec, std::vector<std::size_t>& layerOfGroup) {
  std::vector<std::size_t> order(pool.groups.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::stable_sort(order, std::greater(), [&](std::size_t group) {
    return std::pair(pool.groups[group].inFocus, pool.groups[group].applicants);
  });
  std::vector<Layer> layers;
  layerOfGroup.resize(order.size());
  for (const std::size_t group : order) {
    if (layers.size() < kMostLayers) {
      layers.push_back(
          {.name = groupLabel(spec.group, pool.groups[group].name), .inFocus = pool.groups[group].inFocus});
    } else {
      layers.back() = {.name = "All other groups"};
    }
    layerOfGroup[group] = layers.size() - 1;
  }
  return layers;
}

// `cellOf` gives a row's cell, or `cells` for a row with none.
template <typename CellOf>
std::vector<Layer> countLayers(const Pool& pool, const PoolSpec& spec, Grouping grouping, std::size_t cells,
                               const Monitor& monitor, CellOf cellOf) {
  const bool byGroup = !pool.hasFocus || (grouping == Grouping::EveryGroup && !spec.group.empty());
  std::vector<std::size_t> layerOfGroup;
  std::vector<Layer> layers = byGroup ? groupLayers(pool, spec, layerOfGroup) : focusLayers(pool, spec);
  for (Layer& layer : layers) layer.cells.resize(cells + 1);
  scanRows(pool, monitor, [&](std::size_t row) {
    const std::size_t cell = cellOf(row);
    if (byGroup) {
      layers[layerOfGroup[pool.groupOfRow[row]]].cells[cell] += pool.mass(row);
    } else {
      const double focus = pool.focusMass(row);
      layers[0].cells[cell] += focus;
      layers[1].cells[cell] += pool.mass(row) - focus;
    }
  });
  for (Layer& layer : layers) {
    layer.total = std::accumulate(layer.cells.begin(), layer.cells.end(), 0.0) / pool.massPerWeight;
    for (double& cell : layer.cells) cell /= pool.massPerWeight;
    layer.missing = layer.cells.back();
    layer.cells.pop_back();
  }
  return layers;
}

Histogram histogramOfScore(const Pool& pool, const PoolSpec& spec, const Score& values, Grouping grouping,
                           const Monitor& monitor) {
  const ScoreAxis axis = axisOf(values);
  const std::vector<std::uint16_t> bins = binOfRank(values, axis);
  const std::size_t cells = axis.bins();
  return {axis, countLayers(pool, spec, grouping, cells, monitor,
                            [&](std::size_t row) { return std::min<std::size_t>(bins[values.ranks[row]], cells); })};
}

}  // namespace

Histogram histogramOf(const Pool& pool, const PoolSpec& spec, std::size_t score, Grouping grouping,
                      const Monitor& monitor) {
  return histogramOfScore(pool, spec, pool.scores.at(score), grouping, monitor);
}

Histogram histogramOf(const Pool& pool, const PoolSpec& spec, const RuleFormula& formula, Grouping grouping,
                      const Monitor& monitor) {
  const Score values = scoreOfFormula(pool, formula.formula, formula.direction, monitor);
  Histogram histogram = histogramOfScore(pool, spec, values, grouping, monitor);
  histogram.axis.formula = formula.formula;
  return histogram;
}

Heatmap heatmapOf(const Pool& pool, const PoolSpec& spec, std::size_t x, std::size_t y, Grouping grouping,
                  const Monitor& monitor) {
  const Score& across = pool.scores.at(x);
  const Score& up = pool.scores.at(y);
  Heatmap map{axisOf(across), axisOf(up)};
  const std::vector<std::uint16_t> columns = binOfRank(across, map.x);
  const std::vector<std::uint16_t> rows = binOfRank(up, map.y);
  const std::size_t width = map.x.bins();
  const std::size_t cells = width * map.y.bins();
  map.layers = countLayers(pool, spec, grouping, cells, monitor, [&](std::size_t row) {
    return std::min(rows[up.ranks[row]] * width + columns[across.ranks[row]], cells);
  });
  return map;
}

}  // namespace greenline
