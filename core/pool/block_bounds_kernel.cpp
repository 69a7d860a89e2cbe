#include <algorithm>
#include <array>
#include <cmath>
#include <limits>
#include <utility>

#include "core/base/vectorised.h"
#include "core/pool/pool_rule.h"

namespace greenline {
namespace {

constexpr std::size_t kBlocksAtOnce = 256;

// Holds, for some blocks, the lowest and highest that a formula can be. Rounding keeps order, so the same arithmetic
// on the ends bounds every row exactly. NaN says that nothing is known, as when a row may be missing.
struct Bounds {
  std::array<double, kBlocksAtOnce> low;
  std::array<double, kBlocksAtOnce> high;
};

// Unlike std::min and std::max, these give NaN if either is.
double lesser(double a, double b) {
  return a < b || a != a ? a : b;
}

double greater(double a, double b) {
  return a > b || a != a ? a : b;
}

GREENLINE_VECTORISED void combineBounds(NodeKind kind, Bounds& __restrict into, const Bounds& __restrict next,
                                        std::size_t count) {
  const auto each = [&](auto operation) {
    for (std::size_t at = 0; at < count; ++at) {
      into.low[at] = operation(into.low[at], next.low[at]);
      into.high[at] = operation(into.high[at], next.high[at]);
    }
  };
  const auto corners = [&](auto operation) {
    for (std::size_t at = 0; at < count; ++at) {
      const double a = operation(into.low[at], next.low[at]);
      const double b = operation(into.low[at], next.high[at]);
      const double c = operation(into.high[at], next.low[at]);
      const double d = operation(into.high[at], next.high[at]);
      into.low[at] = lesser(lesser(a, b), lesser(c, d));
      into.high[at] = greater(greater(a, b), greater(c, d));
    }
  };
  if (kind == NodeKind::Sum) each(std::plus());
  if (kind == NodeKind::Min) each([](double a, double b) { return lesser(a, b); });
  if (kind == NodeKind::Max) each([](double a, double b) { return greater(a, b); });
  if (kind == NodeKind::Product) corners(std::multiplies());
  if (kind != NodeKind::Divisor) return;
  corners(std::divides());
  for (std::size_t at = 0; at < count; ++at) {
    if (next.low[at] <= 0 && next.high[at] >= 0) into.low[at] = into.high[at] = NAN;
  }
}

Passing passingOf(bool all, bool none) {
  return static_cast<Passing>(1 + static_cast<int>(all) - static_cast<int>(none));
}

template <typename Value>
Passing passingWithin(Value low, Value high, Value first, Value last) {
  return passingOf((low >= first) & (high <= last), (high < first) | (low > last));
}

// Works out how the tests of a rule meet one stretch of blocks.
class BlockJudge {
 public:
  BlockJudge(const Pool& pool, const PoolRule& rule, std::vector<Passing>& results, std::size_t first)
      : pool_(pool),
        rule_(rule),
        results_(results),
        first_(first),
        count_(std::min(kBlocksAtOnce, pool.blocks.size() - first)) {}

  const Passing* judge(const BoundNode& test) {
    Passing* __restrict out = results_.data() + test.place * pool_.blocks.size() + first_;
    if (test.leaf && test.leaf->ranks != nullptr) {
      judgeRanks(*test.leaf, out);
    } else if (test.leaf) {
      std::copy_n(rule_.leaves()[test.leaf->source]->blockPassing.data() + first_, count_, out);
    } else if (test.kind <= NodeKind::AtLeast) {
      judgeJoin(test, out);
    } else {
      judgeAmounts(test, out);
    }
    return out;
  }

 private:
  void judgeRanks(const LeafData& leaf, Passing* __restrict out) const {
    const std::size_t stride = 2 * pool_.scores.size();
    const Rank* ranks = pool_.blockRanks.data() + first_ * stride + 2 * leaf.source;
    // An empty span has its first rank above its last.
    const Rank first = leaf.firstRank;
    const Rank last = first > leaf.lastRank ? -1 : leaf.lastRank;
    for (std::size_t at = 0, count = count_; at < count; ++at)
      out[at] = passingWithin(ranks[at * stride], ranks[at * stride + 1], first, last);
  }

  void judgeJoin(const BoundNode& join, Passing* __restrict out) {
    std::array<int, kBlocksAtOnce> sure{};
    std::array<int, kBlocksAtOnce> possible{};
    const std::size_t count = count_;
    for (const BoundNode& part : join.parts) {
      const Passing* passing = judge(part);
      for (std::size_t at = 0; at < count; ++at) {
        sure[at] += passing[at] == Passing::All ? 1 : 0;
        possible[at] += passing[at] != Passing::None ? 1 : 0;
      }
    }
    const auto wanted = static_cast<int>(join.number);
    for (std::size_t at = 0; at < count; ++at) out[at] = passingOf(sure[at] >= wanted, possible[at] < wanted);
  }

  void judgeAmounts(const BoundNode& test, Passing* __restrict out) {
    Bounds bounds;
    bound(test.parts.front(), bounds);
    const Range passing = test.passing;
    const Passing ifKnown = test.kind == NodeKind::Missing ? Passing::None : Passing::All;
    for (std::size_t at = 0, count = count_; at < count; ++at) {
      const bool known = std::isfinite(bounds.low[at]) && std::isfinite(bounds.high[at]);
      out[at] = !known ? Passing::Some
                : test.kind == NodeKind::Cutoff
                    ? passingWithin(bounds.low[at], bounds.high[at], passing.low, passing.high)
                    : ifKnown;
    }
  }

  void bound(const BoundNode& formula, Bounds& out) {
    const std::size_t count = count_;
    if (formula.isTest()) {
      const Passing* passing = judge(formula);
      for (std::size_t at = 0; at < count; ++at) {
        out.low[at] = passing[at] == Passing::All ? 1 : 0;
        out.high[at] = passing[at] == Passing::None ? 0 : 1;
      }
    } else if (formula.kind == NodeKind::Number) {
      out.low.fill(formula.number);
      out.high.fill(formula.number);
    } else if (formula.kind == NodeKind::Column) {
      const Range* ranges = rule_.leaves()[formula.leaf->source]->blockAmounts.data() + first_;
      for (std::size_t at = 0; at < count; ++at) {
        out.low[at] = ranges[at].low;
        out.high[at] = ranges[at].high;
      }
    } else {
      bound(formula.parts.front(), out);
      for (std::size_t at = 0; formula.kind == NodeKind::Negative && at < count; ++at)
        out.low[at] = -std::exchange(out.high[at], -out.low[at]);
      Bounds next;
      for (const BoundNode& part : std::span(formula.parts).subspan(1)) {
        const bool divides = part.kind == NodeKind::Divisor;
        bound(divides ? part.parts.front() : part, next);
        combineBounds(divides ? part.kind : formula.kind, out, next, count);
      }
    }
  }

  const Pool& pool_;
  const PoolRule& rule_;
  std::vector<Passing>& results_;
  std::size_t first_;
  std::size_t count_;
};

}  // namespace

std::vector<Passing> passingInBlocks(const Pool& pool, const PoolRule& rule) {
  std::vector<Passing> results(rule.bound().tests * pool.blocks.size());
  for (std::size_t first = 0; first < pool.blocks.size(); first += kBlocksAtOnce)
    BlockJudge(pool, rule, results, first).judge(rule.bound().root);
  return results;
}

}  // namespace greenline
