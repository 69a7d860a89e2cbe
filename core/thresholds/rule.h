#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace greenline {

enum class Direction { HigherIsBetter, LowerIsBetter };
enum class Comparison { AtLeast, Above, AtMost, Below };

// >=, >, <= or <
std::string_view symbolOf(Comparison comparison);
// AtLeast or AtMost.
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

// A conjunction of cutoffs, at most one per score. With none it selects everyone.
struct Rule {
  std::vector<Condition> conditions;

  const Condition* find(std::string_view score) const;
  // Replaces the condition on the same score, or adds one.
  Rule with(const Condition& condition) const;
  Rule without(std::string_view score) const;
  bool operator==(const Rule&) const = default;
};

// Throws UsageError, naming the place in the text.
Rule parseRule(std::string_view text);
// Text that parseRule reads back as the same rule.
std::string formatRule(const Rule& rule);
// For people: ≥ and ≤, and no quotes.
std::string displayRule(const Rule& rule);

}  // namespace greenline
