#include "core/distribution/selected_region.h"

#include <algorithm>
#include <array>
#include <map>

#include "core/base/text.h"
#include "core/rule/evaluator/bound_rule.h"

namespace greenline {
namespace {

// Holds a rule that depends on two scores alone.
class PlaneRule {
 public:
  PlaneRule(RuleNode tree, const ScoreAxis& x, const ScoreAxis& y, std::span<const ScoreAxis> scores, bool othersPass)
      : tree_(std::move(tree)), x_(x), y_(y), scores_(scores) {
    forEachCondition(tree_, [&](RuleNode& test) {
      const bool inPlane = mentions(test, x.name) || mentions(test, y.name);
      const bool asksIfMissing = test.kind == NodeKind::Missing || test.kind == NodeKind::Present;
      if (inPlane && test.kind == NodeKind::Cutoff) return holdOthers(test);
      const bool passes = inPlane && asksIfMissing && test.testsCells() ? test.kind == NodeKind::Present : othersPass;
      test = {passes ? NodeKind::All : NodeKind::Any};
    });
  }

  // The grid has a line just to each side of every cutoff, which keeps corners sharp, and an even mesh for formulas.
  std::vector<double> linesAlong(const ScoreAxis& axis) const {
    constexpr int kMesh = 40;
    const Range ends = axis.edges.range();
    const double span = ends.high - ends.low;
    std::vector<double> lines;
    bool hasFormula = false;
    forEachNode(tree_, [&](const RuleNode& node) {
      if (node.kind != NodeKind::Cutoff) return;
      hasFormula = hasFormula || !node.parts.front().isColumn();
      if (sameQuantity(node.parts.front(), axis.quantity()))
        lines.insert(lines.end(), {node.number - 1e-6 * span, node.number + 1e-6 * span});
    });
    for (int line = 1; hasFormula && line < kMesh; ++line) lines.push_back(ends.low + span * line / kMesh);
    std::erase_if(lines, [&](double line) { return !ends.contains(line); });
    // Each end is there twice. The outer one counts as not selected, which closes the loops.
    lines.insert(lines.end(), {ends.low, ends.low, ends.high, ends.high});
    std::ranges::sort(lines);
    return lines;
  }

  std::vector<std::uint8_t> selects(const std::vector<PlanePoint>& points) const {
    std::vector<double> xs(points.size());
    std::vector<double> ys(points.size());
    std::ranges::transform(points, xs.begin(), &PlanePoint::x);
    std::ranges::transform(points, ys.begin(), &PlanePoint::y);
    const BoundRule bound(tree_, [&](const RuleNode& node) -> std::optional<LeafData> {
      if (!node.isColumn()) return std::nullopt;
      return LeafData{.amounts = (sameName(node.column, x_.name) ? xs : ys).data()};
    });
    return resultsOfTest(bound, points.size());
  }

 private:
  void holdOthers(RuleNode& cutoff) const {
    forEachNode(cutoff, [&](RuleNode& node) {
      if (!needsLeaf(node) || (node.isColumn() && (sameName(node.column, x_.name) || sameName(node.column, y_.name))))
        return;
      const auto score =
          std::ranges::find_if(scores_, [&](const ScoreAxis& it) { return sameName(it.name, node.column); });
      node = node.isTest() ? RuleNode{NodeKind::Any} : numberNode(score == scores_.end() ? 0 : score->median);
    });
  }

  RuleNode tree_;
  const ScoreAxis& x_;
  const ScoreAxis& y_;
  std::span<const ScoreAxis> scores_;
};

// A crossing joins two neighbouring points of the grid, by index: the selected one, and then the other.
using Crossing = std::pair<std::size_t, std::size_t>;

// Follows the boundary through each cell of the grid, as marching squares does.
std::map<Crossing, Crossing> linksOf(const std::vector<std::uint8_t>& selected, std::size_t width) {
  std::map<Crossing, Crossing> next;
  for (std::size_t corner = 0; corner + width + 1 < selected.size(); ++corner) {
    if (corner % width + 1 == width) continue;
    const std::array cell{corner, corner + 1, corner + width + 1, corner + width};
    const auto at = [&](std::size_t side) { return cell[side % 4]; };
    for (std::size_t side = 0; side < 4; ++side) {
      if (selected[at(side)] == 0 || selected[at(side + 1)] != 0) continue;
      std::size_t back = side + 1;
      while (selected[at(back + 1)] == 0) ++back;
      next[{at(side), at(side + 1)}] = {at(back + 1), at(back)};
    }
  }
  return next;
}

// Returns where the boundary passes each crossing, by halving them all at once.
std::vector<PlanePoint> boundaryOn(const std::vector<Crossing>& crossings, const std::vector<PlanePoint>& grid,
                                   const PlaneRule& rule) {
  constexpr int kHalvings = 6;
  std::vector<std::array<PlanePoint, 2>> ends;
  ends.reserve(crossings.size());
  for (const auto& [inside, outside] : crossings) ends.push_back({grid[outside], grid[inside]});
  std::vector<PlanePoint> middles(ends.size());
  for (int halving = 0; halving <= kHalvings; ++halving) {
    std::ranges::transform(ends, middles.begin(), [](const auto& pair) {
      return PlanePoint{(pair[0].x + pair[1].x) / 2, (pair[0].y + pair[1].y) / 2};
    });
    const std::vector<std::uint8_t> selected = rule.selects(middles);
    for (std::size_t at = 0; at < ends.size(); ++at) ends[at][selected[at]] = middles[at];
  }
  return middles;
}

Outline outlineOf(const PlaneRule& rule, const ScoreAxis& x, const ScoreAxis& y) {
  const std::vector<double> xs = rule.linesAlong(x);
  std::vector<PlanePoint> grid;
  for (const double up : rule.linesAlong(y)) {
    for (const double across : xs) grid.push_back({across, up});
  }
  std::vector<std::uint8_t> selected = rule.selects(grid);
  const std::size_t width = xs.size();
  for (std::size_t at = 0; at < grid.size(); ++at) {
    if (at < width || at + width >= grid.size() || at % width == 0 || at % width + 1 == width) selected[at] = 0;
  }
  Outline outline;
  for (std::map<Crossing, Crossing> next = linksOf(selected, width); !next.empty();) {
    std::vector<Crossing> loop;
    for (auto link = next.extract(next.begin()); link; link = next.extract(link.mapped())) loop.push_back(link.key());
    outline.push_back(boundaryOn(loop, grid, rule));
  }
  return outline;
}

}  // namespace

SelectedRegion regionSelected(const Rule& rule, const ScoreAxis& x, const ScoreAxis& y,
                              std::span<const ScoreAxis> scores) {
  const auto outline = [&](bool othersPass) { return outlineOf({treeOf(rule), x, y, scores, othersPass}, x, y); };
  return {outline(false), outline(true)};
}

}  // namespace greenline
