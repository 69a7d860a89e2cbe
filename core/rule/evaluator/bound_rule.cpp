#include "core/rule/evaluator/bound_rule.h"

#include <algorithm>

#include "core/rule/evaluator/rounding.h"

namespace greenline {
namespace {

BoundNode bindNode(const RuleNode& node, const LeafBinder& bind, std::size_t& tests) {
  BoundNode bound{.kind = node.kind, .number = node.number, .leaf = bind(node), .place = node.isTest() ? tests++ : 0};
  if (bound.leaf) return bound;
  if (node.kind == NodeKind::Cutoff) bound.passing = passingValues(node);
  if (node.kind == NodeKind::All) bound.number = static_cast<double>(node.parts.size());
  if (node.kind == NodeKind::Any) bound.number = 1;
  bound.parts.reserve(node.parts.size());
  for (const RuleNode& part : node.parts) bound.parts.push_back(bindNode(part, bind, tests));
  return bound;
}

template <typename Result, typename Evaluate>
std::vector<Result> inRuns(std::size_t rows, Evaluate evaluate) {
  std::vector<Result> results(rows);
  for (std::size_t first = 0; first < rows; first += kRunRows)
    evaluate(first, std::span(results).subspan(first, std::min(kRunRows, rows - first)));
  return results;
}

}  // namespace

bool needsLeaf(const RuleNode& node) {
  return node.isColumn() || node.testsCells() || node.kind == NodeKind::Top;
}

BoundRule::BoundRule(const RuleNode& tree, const LeafBinder& bind) : root(bindNode(tree, bind, tests)) {}

std::vector<std::uint8_t> resultsOfTest(const BoundRule& test, std::size_t rows) {
  return inRuns<std::uint8_t>(rows, [&](std::size_t first, auto run) { evaluateTest(test.root, first, run); });
}

std::vector<double> resultsOfFormula(const BoundRule& formula, std::size_t rows) {
  return inRuns<double>(rows, [&](std::size_t first, std::span<double> run) {
    evaluateFormula(formula.root, first, run);
    if (formula.root.kind != NodeKind::Column && !formula.root.isTest())
      std::ranges::transform(run, run.begin(), roundedResult);
  });
}

}  // namespace greenline
