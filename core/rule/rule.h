#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/rule/tree.h"

namespace greenline {

// A rule is a tree of tests. A plain rule, which is cutoffs joined by `and` with at most one on each column, is held
// as the list of them, as programs that use the engine expect. Any other is held in `tree`. treeOf and ruleOf convert.
struct Rule {
  std::vector<Condition> conditions;
  std::optional<RuleNode> tree{};  // A row must pass this as well as any conditions.

  std::vector<RuleScore> scores() const;
  bool uses(std::string_view score) const;
  std::size_t conditionCount() const;
  bool isPlain() const { return !tree; }
  bool isEveryone() const { return isPlain() && conditions.empty(); }

  // These three look only at `conditions`. core/rule/editing/routes.h edits a rule of any shape.
  const Condition* find(std::string_view score) const;
  // Replaces the condition on the same score, or adds one.
  Rule with(const Condition& condition) const;
  Rule without(std::string_view score) const;
  bool operator==(const Rule&) const = default;
};

RuleNode treeOf(const Rule& rule);
Rule ruleOf(RuleNode tree);

// Reads a rule with no table at hand, so text that could be one column's name, such as SAT - Math, is taken for one
// unless it starts with a bracket. Prefer readRule where there is a table. Throws UsageError, naming the place.
Rule parseRule(std::string_view text);
// Returns text that reads back as the same rule, with a table or without.
std::string formatRule(const Rule& rule);
// Writes the rule for people to read, with ≥ and ≤ and no quotes.
std::string displayRule(const Rule& rule);

}  // namespace greenline
