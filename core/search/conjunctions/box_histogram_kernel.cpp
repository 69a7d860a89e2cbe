#include <bit>
#include <cassert>

#include "core/base/vectorised.h"
#include "core/search/conjunctions/row_runs.h"

namespace greenline {
namespace {

// A row's key is the least of its axes' keys: its depth in the box, then the axis and bin, so the least depth wins.
constexpr int kDepthShift = 11;
constexpr std::int32_t kFails = -1;
constexpr std::int32_t kPasses = 1 << 30;
static_assert(kMaxAxes * kBins <= 1U << kDepthShift);

struct AxisKeys {
  const Rank* ranks;
  Rank loose;
  Rank strict;
  int shift;
  std::int32_t perBin;
  std::int32_t firstBin;
};

using RunOfInts = std::array<std::int32_t, kRunLength>;

// Returns how many rows this axis leaves open.
GREENLINE_VECTORISED std::int32_t applyAxis(const AxisKeys axis, const std::uint32_t* rows, std::size_t count,
                                            std::int32_t* __restrict keys, std::int32_t* __restrict openAxes) {
  RunOfInts ranks;
  for (std::size_t i = 0; i < count; ++i) ranks[i] = axis.ranks[rows[i]];
  std::int32_t open = 0;
  for (std::size_t i = 0; i < count; ++i) {
    // Masks of all ones stand in for branches, which would keep the loop from being vectorised.
    const Rank above = ranks[i] - axis.loose;
    const std::int32_t fails = above >> 31;
    const std::int32_t belowStrict = (ranks[i] - axis.strict) >> 31;
    const std::int32_t binKey = ((above & belowStrict & ~fails) >> axis.shift) * axis.perBin + axis.firstBin;
    const std::int32_t key = (binKey & belowStrict) | (kPasses & ~belowStrict) | fails;
    const std::int32_t earlier = keys[i];
    keys[i] = key < earlier ? key : earlier;
    openAxes[i] -= belowStrict;
    open -= belowStrict & ~fails;
  }
  return open;
}

// Rows that are not open go to four slots each of two kinds, as one slot would make every sum wait for the last.
constexpr std::int32_t kSpareSlots = 4;

GREENLINE_VECTORISED void keysToSlots(std::int32_t* __restrict keys, const std::int32_t* openAxes, std::int32_t count,
                                      std::int32_t openSlots) {
  for (std::int32_t i = 0; i < count; ++i) {
    const std::int32_t spare = openSlots + (i & (kSpareSlots - 1)) + (keys[i] == kFails ? kSpareSlots : 0);
    const std::int32_t slot = 2 * (keys[i] & ((1 << kDepthShift) - 1)) + (openAxes[i] > 1 ? 1 : 0);
    keys[i] = static_cast<std::uint32_t>(keys[i]) >= kPasses ? spare : slot;
  }
}

GREENLINE_VECTORISED void addBaseParts(const std::uint32_t* rows, std::size_t count, const std::uint32_t* kinds,
                                       const double* tallyOfKind, const std::int32_t* slots,
                                       double* __restrict tallies) {
  for (std::size_t i = 0; i < count; ++i) {
    const double* from = tallyOfKind + kBaseParts * kinds[rows[i]];
    double* to = tallies + kBaseParts * slots[i];
    for (std::size_t part = 0; part < kBaseParts; ++part) to[part] += from[part];
  }
}

// Lists the box's binned axes in the histogram. Returns their keys, then those of the axes that only fail rows.
std::vector<AxisKeys> planAxes(const Conjunctions& rules, const UndecidedRows& outer, BoxHistogram& histogram) {
  const Box& box = histogram.open.box;
  std::vector<AxisKeys> keys;
  for (std::size_t axis = 0; axis < rules.axes().size(); ++axis) {
    if (isSettled(outer, box, axis)) continue;
    AxisKeys next{rules.axes()[axis].data(), box.loose[axis], box.strict[axis], 0, 0, 0};
    const auto width = static_cast<std::uint32_t>(next.strict - next.loose);
    if (width == 0) {
      keys.push_back(next);
      continue;
    }
    next.shift = std::max(0, static_cast<int>(std::bit_width(width)) - kBinBits);
    const std::size_t bins = (width >> next.shift) + 1;
    next.perBin = static_cast<std::int32_t>((kBins * kBins / bins) << kDepthShift) + 1;
    next.firstBin = static_cast<std::int32_t>(histogram.axes.size() * kBins);
    keys.insert(keys.begin() + std::ssize(histogram.axes), next);
    histogram.axes.push_back({axis, next.shift, bins});
  }
  return keys;
}

void addSlots(const BoxHistogram& histogram, std::size_t first, std::size_t count, std::vector<double>& sum) {
  for (std::size_t slot = first; slot < first + count; ++slot) {
    for (std::size_t part = 0; part < sum.size(); ++part) sum[part] += histogram.filed[slot * sum.size() + part];
  }
}

}  // namespace

UndecidedRows UndecidedRows::everyRow(const Conjunctions& rules) {
  // No cut has been applied to these rows yet, so the loose corner is 0 even where a condition is required.
  return {{.strict = rules.everyRule().strict}, rules.problem().rows, {}, std::vector<double>(rules.problem().parts)};
}

void addToSlots(const Problem& problem, std::span<const std::uint32_t> rows, const std::int32_t* slots,
                double* tallies) {
  const std::size_t parts = problem.parts;
  if (parts == kBaseParts) {
    addBaseParts(rows.data(), rows.size(), problem.kindOfRow.data(), problem.tallyOfKind.data(), slots, tallies);
    return;
  }
  for (std::size_t i = 0; i < rows.size(); ++i) {
    const double* from = problem.tallyOfKind.data() + parts * problem.kindOfRow[rows[i]];
    for (std::size_t part = 0; part < parts; ++part) tallies[parts * slots[i] + part] += from[part];
  }
}

BoxHistogram histogramOfBox(const Conjunctions& rules, const UndecidedRows& outer, const Box& box,
                            const Monitor& monitor) {
  assert(outer.box.contains(box, rules.axes().size()));
  const Problem& problem = rules.problem();
  BoxHistogram result;
  result.open = {.box = box, .sure = outer.sure};
  const std::vector<AxisKeys> axes = planAxes(rules, outer, result);
  const auto openSlots = static_cast<std::int32_t>(2 * kBins * result.axes.size());
  result.filed.resize((openSlots + 2 * kSpareSlots) * problem.parts);
  result.open.rows.reserve(outer.count);

  forEachRun(outer, monitor, [&](std::span<const std::uint32_t> rows) {
    RunOfInts slots;
    RunOfInts openAxes;
    std::fill_n(slots.begin(), rows.size(), kPasses);
    std::fill_n(openAxes.begin(), rows.size(), 0);
    for (std::size_t index = 0; index < axes.size(); ++index) {
      const std::int32_t open = applyAxis(axes[index], rows.data(), rows.size(), slots.data(), openAxes.data());
      if (index < result.axes.size()) result.axes[index].openRows += open;
    }
    keysToSlots(slots.data(), openAxes.data(), static_cast<std::int32_t>(rows.size()), openSlots);
    addToSlots(problem, rows, slots.data(), result.filed.data());

    std::array<std::uint32_t, kRunLength> stillOpen;
    std::size_t count = 0;
    for (std::size_t i = 0; i < rows.size(); ++i) {
      stillOpen[count] = rows[i];
      count += slots[i] < openSlots ? 1 : 0;
    }
    result.open.rows.insert(result.open.rows.end(), stillOpen.data(), stillOpen.data() + count);
  });

  result.open.count = result.open.rows.size();
  addSlots(result, openSlots, kSpareSlots, result.open.sure);
  result.most = result.open.sure;
  addSlots(result, 0, openSlots, result.most);
  return result;
}

}  // namespace greenline
