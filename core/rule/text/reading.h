#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/rule/rule.h"
#include "core/rule/text/parser.h"

namespace greenline {

// Holds a rule with what only its text can tell.
struct StatedRule {
  Rule rule;
  std::vector<ColumnMention> columns;
  std::vector<RuleNode> percentCutoffs;
  std::vector<std::string> warnings;
};

// With no table, text that could be one name is taken for one, with a warning where it could be more. Throws RuleError.
StatedRule readRule(std::string_view text);
// Text that is the whole name of one of these columns is that column. The rule may still name others. Throws RuleError.
StatedRule readRule(std::string_view text, std::span<const std::string> columns);

// Reads a formula or a test, as for a defined column. Throws RuleError.
ParsedText readFormula(std::string_view text, std::span<const std::string> columns);

// Writes the rule as simply as it can be typed for a table with these columns.
std::string formatRuleFor(const Rule& rule, std::span<const std::string> columns);

}  // namespace greenline
