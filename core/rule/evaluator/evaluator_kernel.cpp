#include <algorithm>
#include <array>
#include <limits>

#include "core/base/vectorised.h"
#include "core/rule/evaluator/bound_rule.h"

namespace greenline {
namespace {

using Amounts = std::array<double, kRunRows>;

// A column is read where it lies, and anything else is worked out in `room`.
const double* amountsOf(const BoundNode& formula, std::size_t first, std::span<double> room, SettledTests settled) {
  if (formula.kind == NodeKind::Column) return formula.leaf->amounts + first;
  evaluateFormula(formula, first, room, settled);
  return room.data();
}

template <typename Value>
void markWithin(std::span<std::uint8_t> out, const Value* __restrict values, Value low, Value high) {
  std::uint8_t* __restrict flags = out.data();
  for (std::size_t row = 0; row < out.size(); ++row)
    flags[row] = static_cast<std::uint8_t>((values[row] >= low) & (values[row] <= high));
}

GREENLINE_VECTORISED void markRanks(std::span<std::uint8_t> out, const Rank* ranks, Rank first, Rank last) {
  markWithin(out, ranks, first, last);
}

GREENLINE_VECTORISED void markAmounts(std::span<std::uint8_t> out, const double* amounts, Range passing) {
  markWithin(out, amounts, passing.low, passing.high);
}

// A comparison with NaN is false, which is how min and max pass over a missing part.
GREENLINE_VECTORISED void combine(NodeKind kind, std::span<double> out, const double* __restrict next) {
  constexpr double kNone = std::numeric_limits<double>::quiet_NaN();
  const auto each = [&](auto operation) {
    for (std::size_t row = 0; row < out.size(); ++row) out[row] = operation(out[row], next[row]);
  };
  if (kind == NodeKind::Sum) each([](double a, double b) { return a + b; });
  if (kind == NodeKind::Product) each([](double a, double b) { return a * b; });
  if (kind == NodeKind::Divisor) each([](double a, double b) { return a / (b == 0 ? kNone : b); });
  if (kind == NodeKind::Min) each([](double a, double b) { return b < a || a != a ? b : a; });
  if (kind == NodeKind::Max) each([](double a, double b) { return b > a || a != a ? b : a; });
}

GREENLINE_VECTORISED void countPassing(const BoundNode& join, std::size_t first, std::span<std::uint8_t> out,
                                       SettledTests settled) {
  const std::size_t rows = out.size();
  auto wanted = static_cast<int>(join.number);
  std::array<int, kRunRows> counts;
  std::fill_n(counts.data(), rows, 0);
  for (const BoundNode& part : join.parts) {
    if (settled.of(part) == Passing::All) --wanted;
    if (settled.of(part) != Passing::Some) continue;
    evaluateTest(part, first, out, settled);
    for (std::size_t row = 0; row < rows; ++row) counts[row] += out[row];
  }
  markWithin(out, counts.data(), wanted, std::numeric_limits<int>::max());
}

}  // namespace

void evaluateTest(const BoundNode& test, std::size_t first, std::span<std::uint8_t> out, SettledTests settled) {
  if (settled.of(test) != Passing::Some) {
    std::ranges::fill(out, settled.of(test) == Passing::All ? 1 : 0);
  } else if (test.leaf && test.leaf->ranks != nullptr) {
    markRanks(out, test.leaf->ranks + first, test.leaf->firstRank, test.leaf->lastRank);
  } else if (test.leaf) {
    std::copy_n(test.leaf->passes + first, out.size(), out.data());
  } else if (test.kind <= NodeKind::AtLeast) {
    countPassing(test, first, out, settled);
  } else {
    constexpr double kInfinity = std::numeric_limits<double>::infinity();
    Amounts room;
    const double* amounts = amountsOf(test.parts.front(), first, {room.data(), out.size()}, settled);
    markAmounts(out, amounts, test.kind == NodeKind::Cutoff ? test.passing : Range{-kInfinity, kInfinity});
    if (test.kind != NodeKind::Missing) return;
    for (std::uint8_t& flag : out) flag ^= 1U;
  }
}

void evaluateFormula(const BoundNode& formula, std::size_t first, std::span<double> out, SettledTests settled) {
  if (formula.isTest()) {
    std::array<std::uint8_t, kRunRows> flags;
    evaluateTest(formula, first, {flags.data(), out.size()}, settled);
    std::copy_n(flags.data(), out.size(), out.data());
  } else if (formula.kind == NodeKind::Number) {
    std::ranges::fill(out, formula.number);
  } else if (formula.kind == NodeKind::Column) {
    std::copy_n(formula.leaf->amounts + first, out.size(), out.data());
  } else {
    evaluateFormula(formula.parts.front(), first, out, settled);
    if (formula.kind == NodeKind::Negative) std::ranges::transform(out, out.begin(), std::negate());
    Amounts room;
    for (const BoundNode& part : std::span(formula.parts).subspan(1)) {
      const bool divides = part.kind == NodeKind::Divisor;
      combine(divides ? part.kind : formula.kind, out,
              amountsOf(divides ? part.parts.front() : part, first, {room.data(), out.size()}, settled));
    }
  }
}

}  // namespace greenline
