#pragma once

#include <set>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/rule/text/rule_error.h"
#include "core/rule/tree.h"

namespace greenline {

// These limits are far above real use. They keep a rule from exhausting the stack or the memory.
inline constexpr std::size_t kMaxRuleBytes = 100'000;
inline constexpr std::size_t kMaxRuleTests = 1'000;
inline constexpr int kMaxRuleDepth = 50;

// Holds the names of a table's columns, so that one such as SAT - Math need not be quoted.
class KnownColumns {
 public:
  KnownColumns() = default;
  explicit KnownColumns(std::span<const std::string> names);

  bool has(std::string_view name) const;
  // No longer text can be a name. Folding can shorten a text, but not to less than a quarter.
  std::size_t longest() const { return 4 * longest_; }

 private:
  std::set<std::string> folded_;
  std::size_t longest_ = 0;
};

struct ColumnMention {
  std::string name;
  TextPlace place;
  bool asAmounts = true;
};

struct ParsedText {
  RuleNode tree;
  std::vector<ColumnMention> columns;
  std::vector<RuleNode> percentCutoffs;  // These were typed with a percent sign, which is dropped.
};

// Both throw RuleError. A formula may be a test.
ParsedText parseTest(std::string_view text, const KnownColumns& columns);
ParsedText parseFormula(std::string_view text, const KnownColumns& columns);

// Throws RuleError for text that is too long to read.
void checkRuleLength(std::string_view text);

}  // namespace greenline
