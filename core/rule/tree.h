#pragma once

#include <algorithm>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/rule/condition.h"

namespace greenline {

// A test passes or fails each row. A formula gives each row a number, and takes a test as 1 or 0.
enum class NodeKind {
  All,      // With no parts, this takes everyone.
  Any,      // With no parts, this takes nobody.
  AtLeast,  // At least `number` of the parts pass.
  Cutoff,   // The one part is compared with `number`.
  In,       // This and the next two test `column` for `values`.
  NotIn,
  Contains,
  Missing,  // This and the next test the one part, which is a column or a formula.
  Present,
  // This takes `number` places within each value of `column`, from the bottom if `comparison` is AtMost. The first part
  // says who competes, and the others are the scores that order them.
  Top,

  Number,  // A number is never negative, so that a weight keeps its sign at 0.
  Column,
  Negative,
  Sum,
  Product,
  Divisor,  // The product that holds this divides by its one part.
  Min,
  Max,
};

struct RuleNode {
  NodeKind kind = NodeKind::All;
  std::vector<RuleNode> parts;
  double number = 0;
  Comparison comparison = Comparison::AtLeast;
  std::string column;
  std::vector<std::string> values;
  bool percent = false;  // The places of a Top are a percentage of those who compete.

  bool isTest() const { return kind < NodeKind::Number; }
  // Says whether the parts are tests that this one only counts.
  bool isJoin() const { return kind <= NodeKind::AtLeast; }
  bool isColumn() const { return kind == NodeKind::Column; }
  bool isEveryone() const { return kind == NodeKind::All && parts.empty(); }
  // Says whether this looks at a column's cells as values, not as amounts.
  bool testsCells() const;
  const std::string& testedColumn() const { return parts.empty() ? column : parts.front().column; }
  std::span<const RuleNode> topScores() const { return std::span(parts).subspan(1); }
  bool operator==(const RuleNode&) const = default;
};

RuleNode columnNode(std::string name);
RuleNode numberNode(double value);
RuleNode cutoffNode(RuleNode quantity, Comparison comparison, double cutoff);
RuleNode cutoffNode(const Condition& condition);
// Joins tests by All or Any. It opens those that are joined in the same way, and returns a single test as it is.
RuleNode joinTests(NodeKind kind, std::vector<RuleNode> tests);

// Visits a node before its parts.
template <typename Node, typename Visit>
void forEachNode(Node& node, const Visit& visit) {
  visit(node);
  for (Node& part : node.parts) forEachNode(part, visit);
}

template <typename Holds>
bool anyNode(const RuleNode& node, const Holds& holds) {
  return holds(node) || std::ranges::any_of(node.parts, [&](const RuleNode& part) { return anyNode(part, holds); });
}

// Visits the tests that are reached through joins alone, which leaves out those inside a formula or a Top.
template <typename Node, typename Visit>
void forEachCondition(Node& node, const Visit& visit) {
  if (!node.isJoin()) return visit(node);
  for (Node& part : node.parts) forEachCondition(part, visit);
}

// Names a score that a rule uses, and the way in which the rule takes it to be better.
struct RuleScore {
  std::string name;
  Direction direction = Direction::HigherIsBetter;
};

// Each lists a column once, in order of first use. A score is a column that is read as amounts.
std::vector<std::string> columnsOf(const RuleNode& node);
std::vector<RuleScore> scoresOf(const RuleNode& node);
bool mentions(const RuleNode& node, std::string_view column);

}  // namespace greenline
