#include "core/pool/pool_rule.h"

#include <algorithm>

#include "core/pool/region.h"

namespace greenline {
namespace {

// A cutoff on a score, or a test for its absence, needs only the ranks that the pool has already.
std::optional<RankSpan> spanFor(const Pool& pool, const RuleNode& node) {
  const bool fits = node.kind == NodeKind::Cutoff || node.kind == NodeKind::Missing || node.kind == NodeKind::Present;
  if (!fits || !node.parts.front().isColumn()) return std::nullopt;
  const std::optional<std::size_t> score = pool.findScore(node.testedColumn());
  if (!score) return std::nullopt;
  if (node.kind == NodeKind::Cutoff) return spanOf(pool, {node.testedColumn(), node.comparison, node.number});
  if (node.kind == NodeKind::Missing) return RankSpan{*score, 0, 0};
  return RankSpan{*score, 1, static_cast<Rank>(pool.scores[*score].levels.size())};
}

// Returns the number of nodes to count, or nothing if a leaf has yet to be read.
std::optional<std::size_t> nodesAtHand(const Pool& pool, const RuleNode& node) {
  if (spanFor(pool, node)) return 1;
  if (needsLeaf(node)) return pool.leaves->find(node) ? std::optional<std::size_t>(1) : std::nullopt;
  std::size_t count = 1;
  for (const RuleNode& part : node.parts) {
    const std::optional<std::size_t> more = nodesAtHand(pool, part);
    if (!more) return std::nullopt;
    count += *more;
  }
  return count;
}

}  // namespace

PoolRule::PoolRule(const Pool& pool, const RuleNode& tree, const Monitor& monitor)
    : bound_(tree, [&](const RuleNode& node) -> std::optional<LeafData> {
        if (const std::optional<RankSpan> span = spanFor(pool, node)) {
          return LeafData{.ranks = pool.scores[span->score].ranks.data(),
                          .firstRank = span->first,
                          .lastRank = span->last,
                          .source = span->score};
        }
        if (!needsLeaf(node)) return std::nullopt;
        const PoolLeaf& leaf = *leaves_.emplace_back(pool.leaves->get(pool, node, monitor));
        return LeafData{.amounts = leaf.amounts.data(), .passes = leaf.passes.data(), .source = leaves_.size() - 1};
      }) {}

void readLeavesOf(const Pool& pool, const Rule& rule, const Monitor& monitor) {
  const PoolRule bound(pool, treeOf(rule), monitor);
}

bool isQuickToCount(const Pool& pool, const RuleNode& tree) {
  constexpr std::size_t kFewRows = 30'000;
  constexpr std::size_t kFewNodes = 100;
  if (const std::optional<std::size_t> nodes = nodesAtHand(pool, tree)) return *nodes <= kFewNodes;
  std::size_t nodes = 0;
  forEachNode(tree, [&](const RuleNode& /*node*/) { ++nodes; });
  return nodes <= kFewNodes && pool.origin->table.rowCount() <= kFewRows;
}

}  // namespace greenline
