#pragma once

#include <string>

#include "core/rule/tree.h"

namespace greenline {

// Writes text that reads back as the same tree, whatever columns a table has and with no table at all. To that end a
// formula stands in brackets wherever it could be taken for a name.
std::string exactText(const RuleNode& node);
// Writes text as a person would type it, without those brackets.
std::string typedText(const RuleNode& node);
// Writes text for people to read, with ≥, ≤ and × and no quotes.
std::string displayText(const RuleNode& node);

}  // namespace greenline
