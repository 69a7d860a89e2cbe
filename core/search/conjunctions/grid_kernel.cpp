#include <cassert>

#include "core/base/vectorised.h"
#include "core/search/conjunctions/grid.h"
#include "core/search/conjunctions/row_runs.h"

namespace greenline {
namespace {

struct GridAxis {
  std::size_t axis = 0;
  Rank loose = 0;
  Rank strict = 0;
  int shift = 0;
  std::int32_t stride = 0;

  std::int32_t length() const { return ((strict - loose) >> shift) + 1; }
};

std::vector<GridAxis> planGrid(const Conjunctions& rules, const UndecidedRows& outer, const Box& box,
                               std::size_t mostCells) {
  std::vector<GridAxis> axes;
  for (std::size_t axis = 0; axis < rules.axes().size(); ++axis) {
    if (!isSettled(outer, box, axis)) axes.push_back({axis, box.loose[axis], box.strict[axis]});
  }
  const auto cells = [&] {
    double product = 1;
    for (const GridAxis& axis : axes) product *= axis.length();
    return product;
  };
  while (cells() > static_cast<double>(mostCells)) ++std::ranges::max_element(axes, {}, &GridAxis::length)->shift;
  std::int32_t stride = 1;
  for (GridAxis& axis : axes) {
    axis.stride = stride;
    stride *= axis.length();
  }
  return axes;
}

// A row that the loosest cut fails goes to the slot `cells`, past the grid.
GREENLINE_VECTORISED void placeOnAxis(const GridAxis axis, const Rank* column, const std::uint32_t* rows,
                                      std::size_t count, std::int32_t cells, std::int32_t* __restrict slots) {
  std::array<Rank, kRunLength> ranks;
  for (std::size_t i = 0; i < count; ++i) ranks[i] = column[rows[i]];
  for (std::size_t i = 0; i < count; ++i) {
    const Rank above = (ranks[i] < axis.strict ? ranks[i] : axis.strict) - axis.loose;
    const std::int32_t fails = above >> 31;
    const std::int32_t slot = slots[i] + ((above & ~fails) >> axis.shift) * axis.stride + (cells & fails);
    slots[i] = slot < cells ? slot : cells;
  }
}

// Adds to each cell those after it on one axis, since a cut selects the rows at and above it.
GREENLINE_VECTORISED void accumulateDownwards(double* grid, std::size_t size, std::size_t stride, std::size_t length) {
  for (double* line = grid; line < grid + size; line += stride * length) {
    for (std::size_t at = length - 1; at > 0; --at) {
      const double* __restrict from = line + at * stride;
      double* __restrict to = line + (at - 1) * stride;
      for (std::size_t i = 0; i < stride; ++i) to[i] += from[i];
    }
  }
}

}  // namespace

void countGrid(const Conjunctions& rules, const UndecidedRows& outer, const Box& box, std::size_t mostCells,
               CandidateFilter& filter, const Monitor& monitor) {
  assert(outer.box.contains(box, rules.axes().size()));
  const Problem& problem = rules.problem();
  const std::vector<GridAxis> axes = planGrid(rules, outer, box, mostCells);
  const std::int32_t cells = axes.empty() ? 1 : axes.back().stride * axes.back().length();
  const std::size_t parts = problem.parts;
  std::vector<double> grid((cells + 1) * parts);
  std::ranges::copy(outer.sure, grid.data() + (cells - 1) * parts);

  forEachRun(outer, monitor, [&](std::span<const std::uint32_t> rows) {
    std::array<std::int32_t, kRunLength> slots;
    std::fill_n(slots.begin(), rows.size(), 0);
    for (const GridAxis& axis : axes) {
      placeOnAxis(axis, rules.axes()[axis.axis].data(), rows.data(), rows.size(), cells, slots.data());
    }
    addToSlots(problem, rows, slots.data(), grid.data());
  });
  for (const GridAxis& axis : axes) accumulateDownwards(grid.data(), cells * parts, axis.stride * parts, axis.length());

  for (std::int32_t cell = 0; cell < cells; ++cell) {
    filter.offer(Tally(grid).subspan(cell * parts, parts), [&] {
      Cuts cuts = box.loose;
      for (const GridAxis& axis : axes) cuts[axis.axis] += (cell / axis.stride % axis.length()) << axis.shift;
      return cuts;
    });
  }
}

}  // namespace greenline
