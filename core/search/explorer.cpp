#include "core/search/explorer.h"

#include <bit>

#include "core/search/grid.h"

namespace greenline {
namespace {

// Bounding a box costs about as much as visiting this many rows.
constexpr double kWorkPerBox = 2000;
// A box with no more rules than this, plus one per row, is cheaper to count than to bound.
constexpr double kCellsAlwaysCounted = 1024;
// More than this many would not stay in the processor's cache.
constexpr double kMostCellsCounted = 32768;
constexpr double kMostCoarseCells = 1 << 19;
constexpr double kLongList = 1.5e6;
constexpr double kWorthALongList = 0.7;
constexpr double kWorthAnotherLook = 0.7;

double massInBin(const Survey& survey, std::size_t index, std::size_t bin) {
  return selectedOf(survey.alone(index, bin)) + selectedOf(survey.shared(index, bin));
}

// What narrowing leaves of one axis.
struct Remainder {
  std::size_t firstBin = 0;
  std::size_t lastBin = 0;
  double mass = 0;
  double fraction = 0;  // Of the axis's mass.
};

Remainder remainderOf(const Survey& survey, std::size_t index, std::uint32_t bins) {
  Remainder remainder{static_cast<std::size_t>(std::countr_zero(bins)),
                      static_cast<std::size_t>(std::bit_width(bins)) - 1};
  double all = 0;
  for (std::size_t bin = 0; bin < survey.axes[index].bins; ++bin) {
    const double mass = massInBin(survey, index, bin);
    all += mass;
    if (bin >= remainder.firstBin && bin <= remainder.lastBin) remainder.mass += mass;
  }
  remainder.fraction = all > 0 ? remainder.mass / all : 1;
  return remainder;
}

// Where a box is halved: the looser half ends at `cut`.
struct Split {
  std::size_t axis = 0;
  Rank cut = 0;
  bool looserFirst = true;
};

Split splitAtMedian(const Survey& survey, std::size_t index, const Remainder& remainder, const Box& box,
                    std::size_t promising) {
  const BinnedAxis& binned = survey.axes[index];
  const Rank loose = box.loose[binned.axis];
  const Rank strict = box.strict[binned.axis];
  if (remainder.firstBin == remainder.lastBin || remainder.mass == 0)
    return {binned.axis, loose + (strict - loose) / 2};
  std::size_t bin = remainder.firstBin;
  for (double below = massInBin(survey, index, bin); bin + 1 < remainder.lastBin; ++bin) {
    const double next = massInBin(survey, index, bin + 1);
    if (2 * below + next >= remainder.mass) break;
    below += next;
  }
  return {binned.axis, loose + static_cast<Rank>((bin + 1 - remainder.firstBin) << binned.shift) - 1, promising <= bin};
}

// Shrinks the box to its remaining bins. Returns where to split it, or nothing if it shrank so much that a new look is
// worth more.
std::optional<Split> shrink(Box& box, const Survey& survey, const Narrowed& narrowed) {
  Split split;
  double widest = -1;
  double before = 0;
  double after = 0;
  for (std::size_t index = 0; index < survey.axes.size(); ++index) {
    const auto [axis, shift, bins, openRows] = survey.axes[index];
    const Remainder remainder = remainderOf(survey, index, narrowed.bins[index]);
    box.strict[axis] =
        std::min(box.strict[axis], box.loose[axis] + static_cast<Rank>((remainder.lastBin + 1) << shift) - 1);
    box.loose[axis] += static_cast<Rank>(remainder.firstBin << shift);
    const double rows = static_cast<double>(openRows) * remainder.fraction;
    before += static_cast<double>(openRows);
    after += rows;
    if (box.loose[axis] == box.strict[axis] || rows <= widest) continue;
    widest = rows;
    split = splitAtMedian(survey, index, remainder, box, narrowed.promising[index]);
  }
  if (after < kWorthAnotherLook * before) return std::nullopt;
  return split;
}

std::vector<Node> halves(Node node, const Split& split) {
  node.share /= 2;
  std::vector<Node> nodes(2, node);
  nodes[split.looserFirst ? 1 : 0].box.strict[split.axis] = split.cut;
  nodes[split.looserFirst ? 0 : 1].box.loose[split.axis] = split.cut + 1;
  return nodes;
}

}  // namespace

// Under a limit on conditions, first decides which axes have one. Returns nothing once the box keeps to the limit.
std::vector<Node> Explorer::chooseConditions(Node& node) const {
  Box& box = node.box;
  if (conditionsOf(box.strict) <= problem_.maxConditions) return {};
  for (std::size_t axis = 0; axis < problem_.axes.size(); ++axis) {
    if (box.loose[axis] > 0 || box.strict[axis] == 0) continue;
    if (conditionsOf(box.loose) < problem_.maxConditions) return halves(node, {axis, 0, false});
    box.strict[axis] = 0;
  }
  return {};
}

std::optional<Narrowed> Explorer::narrow(Node& node, const Survey& surveyed, bool tightenReach) const {
  const Grades reach = problem_.bestWithin(surveyed.range());
  node.reach = {std::min(reach.similarity, node.reach.similarity), std::min(reach.diversity, node.reach.diversity)};
  // More aims bound the box more tightly, which pays where a pass over its rows is dear.
  const std::size_t mostAims = std::min<std::size_t>(256, 4 + surveyed.open.count / 2000);
  const std::vector<Grades> aims = collector_.aims(node.reach, mostAims);
  if (aims.empty()) return std::nullopt;

  Narrower narrower(problem_, surveyed);
  std::optional<Narrowed> all;
  for (const Grades& aim : aims) {
    const std::optional<Narrowed> one = narrower.narrow(aim, node.multipliers);
    if (!one) continue;
    if (!all) all = one;
    for (std::size_t index = 0; index < surveyed.axes.size(); ++index) all->bins[index] |= one->bins[index];
  }
  if (!all) return std::nullopt;
  node.multipliers = all->multipliers;

  constexpr int kBisections = 6;
  Grades reached = aims.front();
  for (int round = 0; tightenReach && aims.size() == 1 && round < kBisections; ++round) {
    const Grades middle{(reached.similarity + node.reach.similarity + 1) / 2, reached.diversity};
    if (narrower.narrow(middle, node.multipliers)) {
      reached = middle;
    } else {
      node.reach.similarity = middle.similarity - 1;
    }
  }
  return all;
}

void Explorer::count(const OpenRows& rows, const Box& box, double cells) {
  work_ += static_cast<double>(rows.count) + 2 * cells;
  countGrid(problem_, rows, box, static_cast<std::size_t>(cells), judge_, monitor_);
}

std::vector<Node> Explorer::explore(Node node, bool tightenReach) {
  if (conditionsOf(node.box.loose) > problem_.maxConditions || !collector_.wantsAnyUpTo(node.reach)) return {};
  if (std::vector<Node> choices = chooseConditions(node); !choices.empty()) return choices;

  const auto countedWhole = [&] {
    const double cells = node.box.cells(problem_.axes.size());
    const double rows = static_cast<double>(node.outer->count);
    if (cells > std::min(kMostCellsCounted, kCellsAlwaysCounted + rows)) return false;
    count(*node.outer, node.box, cells);
    return true;
  };
  if (countedWhole()) return {};

  const auto rows = static_cast<double>(node.outer->count);
  // A coarse grid over the first box finds good rules, against which the rest is bounded.
  if (!std::exchange(node.surveyed, true)) count(*node.outer, node.box, std::min(kMostCoarseCells, 1 + rows / 8));

  work_ += kWorkPerBox + rows;
  Survey surveyed = survey(problem_, *node.outer, node.box, monitor_);
  judge_.offer(surveyed.most, [&] { return node.box.loose; });
  if (surveyed.open.count == 0) return {};
  judge_.offer(surveyed.open.sure, [&] { return node.box.strict; });

  const std::optional<Narrowed> narrowed = narrow(node, surveyed, tightenReach);
  if (!narrowed) return {};
  const std::optional<Split> split = shrink(node.box, surveyed, *narrowed);
  // Every box that waits keeps its list of rows, so a long list is only kept if it is much shorter than the last.
  const auto open = static_cast<double>(surveyed.open.count);
  if (open < kLongList || open < kWorthALongList * rows)
    node.outer = std::make_shared<const OpenRows>(std::move(surveyed.open));
  if (countedWhole()) return {};
  return split ? halves(std::move(node), *split) : std::vector{std::move(node)};
}

}  // namespace greenline
