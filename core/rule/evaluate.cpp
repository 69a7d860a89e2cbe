#include "core/rule/evaluate.h"

#include <algorithm>

#include "core/base/text.h"
#include "core/rule/evaluator/table_evaluator.h"

namespace greenline {

Decisions decide(const Table& table, const Rule& rule, const Monitor& monitor) {
  TableEvaluator evaluator(table, monitor);
  const RuleNode tree = treeOf(rule);
  Decisions decisions{.selected = evaluator.passes(tree)};
  DecisionCounts& counts = decisions.counts;
  counts.rows = table.rowCount();
  counts.selected = std::ranges::count(decisions.selected, 1);
  counts.missingOnly = std::ranges::count(evaluator.passes(forgivingMissingScores(tree)), 1) - counts.selected;
  counts.addedByTies = static_cast<std::size_t>(evaluator.addedByTies());
  decisions.notices = evaluator.notices();
  if (counts.addedByTies > 0) decisions.notices.push_back(tiesSentence(evaluator.addedByTies()));
  return decisions;
}

Rule withNamesOf(const Table& table, const Rule& rule) {
  RuleNode tree = treeOf(rule);
  forEachNode(tree, [&](RuleNode& node) {
    if (!node.column.empty()) node.column = trimmed(table.columnNames()[table.column(node.column)]);
  });
  return ruleOf(std::move(tree));
}

}  // namespace greenline
