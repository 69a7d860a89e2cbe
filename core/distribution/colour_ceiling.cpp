#include "core/distribution/colour_ceiling.h"

#include <algorithm>

#include "core/request/request.h"

namespace greenline {
namespace {

// Returns the fullest cell once the fullest 2% of those in use are set aside, or 0 for an empty layer.
double usualMostOf(const Layer& layer) {
  std::vector<double> cells = layer.cells;
  std::erase_if(cells, [](double cell) { return cell <= 0; });
  if (cells.empty()) return 0;
  const auto usual = cells.end() - 1 - std::ssize(cells) / 50;
  std::ranges::nth_element(cells, usual);
  return *usual;
}

}  // namespace

ColourCeiling colourCeilingOf(const Heatmap& map) {
  double everyone = 0;
  for (const Layer& layer : map.layers) everyone += layer.total;
  ColourCeiling ceiling{0, 0};
  for (const Layer& layer : map.layers) {
    const double most = usualMostOf(layer);
    if (most == 0 || layer.total < kSmallGroupShare * everyone) continue;
    ceiling = {std::max(ceiling.people, most), std::max(ceiling.partOfGroup, most / layer.total)};
  }
  return ceiling.people > 0 ? ceiling : ColourCeiling();
}

}  // namespace greenline
