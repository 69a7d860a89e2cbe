#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace greenline {

enum class Direction { HigherIsBetter, LowerIsBetter };
enum class Comparison { AtLeast, Above, AtMost, Below };

// Returns ">=", ">", "<=" or "<".
std::string_view symbolOf(Comparison comparison);
// Returns AtLeast or AtMost.
Comparison inclusiveComparison(Direction direction);

struct Condition {
  std::string score;
  Comparison comparison = Comparison::AtLeast;
  double cutoff = 0;

  // A missing value (NaN) fails.
  bool passes(double value) const;
  Direction direction() const;
  bool operator==(const Condition&) const = default;
};

// Names a score that a rule uses, and the way in which the rule takes it to be better.
struct RuleScore {
  std::string name;
  Direction direction = Direction::HigherIsBetter;
};

// A rule is a conjunction of cutoffs, at most one per score. With none it selects everyone. Code that does not
// evaluate, pose or edit a rule asks the first four functions, and so need not know its shape.
struct Rule {
  std::vector<Condition> conditions;

  std::vector<RuleScore> scores() const;
  bool uses(std::string_view score) const { return find(score) != nullptr; }
  std::size_t conditionCount() const { return conditions.size(); }
  bool isEveryone() const { return conditions.empty(); }

  const Condition* find(std::string_view score) const;
  // Replaces the condition on the same score, or adds one.
  Rule with(const Condition& condition) const;
  Rule without(std::string_view score) const;
  bool operator==(const Rule&) const = default;
};

// Throws UsageError, naming the place in the text.
Rule parseRule(std::string_view text);
// Returns text that parseRule reads back as the same rule.
std::string formatRule(const Rule& rule);
// Writes the rule for people to read, with ≥ and ≤ and no quotes.
std::string displayRule(const Rule& rule);

}  // namespace greenline
