#include "core/rule/rule.h"

#include <algorithm>

#include "core/base/text.h"
#include "core/rule/text/printer.h"
#include "core/rule/text/reading.h"

namespace greenline {

std::vector<RuleScore> Rule::scores() const {
  return scoresOf(treeOf(*this));
}

bool Rule::uses(std::string_view score) const {
  return std::ranges::any_of(scores(), [score](const RuleScore& used) { return sameName(used.name, score); });
}

std::size_t Rule::conditionCount() const {
  std::size_t count = conditions.size();
  if (tree) forEachCondition(*tree, [&](const RuleNode& /*test*/) { ++count; });
  return count;
}

const Condition* Rule::find(std::string_view score) const {
  const auto found = std::ranges::find_if(conditions, [&](const Condition& c) { return sameName(c.score, score); });
  return found == conditions.end() ? nullptr : &*found;
}

Rule Rule::with(const Condition& condition) const {
  Rule rule = *this;
  if (const Condition* old = find(condition.score)) {
    rule.conditions[old - conditions.data()] = condition;
  } else {
    rule.conditions.push_back(condition);
  }
  return rule;
}

Rule Rule::without(std::string_view score) const {
  Rule rule = *this;
  std::erase_if(rule.conditions, [&](const Condition& c) { return sameName(c.score, score); });
  return rule;
}

RuleNode treeOf(const Rule& rule) {
  std::vector<RuleNode> tests;
  if (rule.tree) tests.push_back(*rule.tree);
  for (const Condition& condition : rule.conditions) tests.push_back(cutoffNode(condition));
  return joinTests(NodeKind::All, std::move(tests));
}

Rule ruleOf(RuleNode tree) {
  Rule plain;
  for (const RuleNode& test : tree.kind == NodeKind::All ? std::span(tree.parts) : std::span(&tree, 1)) {
    if (test.kind != NodeKind::Cutoff || !test.parts.front().isColumn()) return {.tree = std::move(tree)};
    plain.conditions.push_back({test.testedColumn(), test.comparison, test.number});
  }
  if (columnsOf(tree).size() < plain.conditions.size()) return {.tree = std::move(tree)};
  return plain;
}

Rule parseRule(std::string_view text) {
  return readRule(text).rule;
}

std::string formatRule(const Rule& rule) {
  return exactText(treeOf(rule));
}

std::string displayRule(const Rule& rule) {
  return displayText(treeOf(rule));
}

}  // namespace greenline
