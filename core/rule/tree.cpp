#include "core/rule/tree.h"

#include <algorithm>
#include <functional>
#include <set>

#include "core/base/text.h"

namespace greenline {
namespace {

bool isNegativeConstant(const RuleNode& node) {
  if (node.kind == NodeKind::Divisor) return isNegativeConstant(node.parts.front());
  return node.kind == NodeKind::Negative && node.parts.front().kind == NodeKind::Number;
}

// Columns are taken to be positive, as amounts in a ratio nearly always are.
void addScores(const RuleNode& node, bool higherHelps, std::vector<RuleScore>& scores) {
  if (node.isColumn()) {
    scores.push_back({node.column, higherHelps ? Direction::HigherIsBetter : Direction::LowerIsBetter});
  }
  if (node.kind == NodeKind::Missing || node.kind == NodeKind::Present) return;
  bool turns = node.kind == NodeKind::Negative || node.kind == NodeKind::Divisor ||
               directionOf(node.comparison) == Direction::LowerIsBetter;
  if (node.kind == NodeKind::Product) turns = std::ranges::count_if(node.parts, isNegativeConstant) % 2 == 1;
  for (const RuleNode& part : node.kind == NodeKind::Top ? node.topScores() : node.parts)
    addScores(part, higherHelps != turns, scores);
  if (node.kind == NodeKind::Top) addScores(node.parts.front(), higherHelps, scores);
}

template <typename Item, typename NameOf>
std::vector<Item> firstOfEachName(std::vector<Item> items, NameOf nameOf) {
  std::set<std::string> seen;
  std::erase_if(items, [&](const Item& item) { return !seen.insert(folded(std::invoke(nameOf, item))).second; });
  return items;
}

}  // namespace

bool RuleNode::testsCells() const {
  if (kind == NodeKind::Missing || kind == NodeKind::Present) return parts.front().isColumn();
  return kind == NodeKind::In || kind == NodeKind::NotIn || kind == NodeKind::Contains;
}

RuleNode columnNode(std::string name) {
  return {.kind = NodeKind::Column, .column = std::move(name)};
}

RuleNode numberNode(double value) {
  if (value < 0) return {NodeKind::Negative, {numberNode(-value)}};
  return {.kind = NodeKind::Number, .number = value};
}

RuleNode cutoffNode(RuleNode quantity, Comparison comparison, double cutoff) {
  RuleNode test{.kind = NodeKind::Cutoff, .number = cutoff, .comparison = comparison};
  test.parts.push_back(std::move(quantity));
  return test;
}

RuleNode cutoffNode(const Condition& condition) {
  return cutoffNode(columnNode(condition.score), condition.comparison, condition.cutoff);
}

RuleNode joinTests(NodeKind kind, std::vector<RuleNode> tests) {
  RuleNode join{kind};
  for (RuleNode& test : tests) {
    if (test.kind == kind) {
      std::ranges::move(test.parts, std::back_inserter(join.parts));
    } else {
      join.parts.push_back(std::move(test));
    }
  }
  if (join.parts.size() == 1) return std::move(join.parts.front());
  return join;
}

std::vector<std::string> columnsOf(const RuleNode& node) {
  std::vector<std::string> columns;
  forEachNode(node, [&](const RuleNode& part) {
    if (!part.column.empty()) columns.push_back(part.column);
  });
  return firstOfEachName(std::move(columns), std::identity());
}

std::vector<RuleScore> scoresOf(const RuleNode& node) {
  std::vector<RuleScore> scores;
  addScores(node, true, scores);
  return firstOfEachName(std::move(scores), &RuleScore::name);
}

bool mentions(const RuleNode& node, std::string_view column) {
  return anyNode(node,
                 [column](const RuleNode& part) { return !part.column.empty() && sameName(part.column, column); });
}

}  // namespace greenline
