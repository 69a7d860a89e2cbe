#include "core/rule/text/reading.h"

#include <fmt/format.h>

#include <algorithm>

#include "core/base/format.h"
#include "core/base/text.h"
#include "core/rule/text/cursor.h"
#include "core/rule/text/cutoff_list.h"
#include "core/rule/text/printer.h"
#include "core/rule/text/words.h"

namespace greenline {
namespace {

int depthOf(const RuleNode& node) {
  int deepest = 0;
  for (const RuleNode& part : node.parts) deepest = std::max(deepest, depthOf(part));
  return deepest + 1;
}

// These limits are on the tree, so that whatever is accepted is accepted again when it has been printed and saved.
ParsedText withinLimits(ParsedText parsed) {
  if (depthOf(parsed.tree) > kMaxRuleDepth)
    throw RuleError(fmt::format("The rule is nested too deeply: the limit is {} levels.", kMaxRuleDepth), {});
  std::size_t tests = 0;
  forEachNode(parsed.tree, [&](const RuleNode& node) { tests += node.isTest() && !node.isJoin() ? 1 : 0; });
  if (tests > kMaxRuleTests) {
    throw RuleError(fmt::format("The rule has too many conditions: the limit is {}. Join tests of one column in a "
                                "list, such as: state in (TX, OK)",
                                formatCount(kMaxRuleTests)),
                    {});
  }
  checkRuleLength(exactText(parsed.tree));
  return parsed;
}

StatedRule stated(ParsedText parsed) {
  parsed = withinLimits(std::move(parsed));
  return {ruleOf(std::move(parsed.tree)), std::move(parsed.columns), std::move(parsed.percentCutoffs)};
}

StatedRule stated(const CutoffList& list, std::string_view text) {
  ParsedText parsed;
  std::vector<RuleNode> tests;
  for (std::size_t at = 0; at < list.conditions.size(); ++at) {
    tests.push_back(cutoffNode(list.conditions[at]));
    parsed.columns.push_back({list.conditions[at].score, RuleCursor(text, {}).placeOf(list.names[at])});
    if (list.cutoffs[at].ends_with('%')) parsed.percentCutoffs.push_back(tests.back());
  }
  parsed.tree = joinTests(NodeKind::All, std::move(tests));
  return stated(std::move(parsed));
}

std::optional<ParsedText> parsedIfPossible(std::string_view text, const KnownColumns& columns) {
  try {
    return parseTest(text, columns);
  } catch (const RuleError&) {
    return std::nullopt;
  }
}

bool joinsConditions(std::string_view name) {
  const std::string words = " " + folded(name) + " ";
  return words.find(" or ") != std::string::npos || words.find(" and ") != std::string::npos;
}

bool showsGrammar(std::string_view name) {
  return joinsConditions(name) || name.find_first_of("+*\"") != std::string_view::npos ||
         std::ranges::count(name, '(') != std::ranges::count(name, ')');
}

bool namesAColumn(std::string_view name, const KnownColumns& columns) {
  for (; !name.empty(); name.remove_prefix(std::max<std::size_t>(1, wordLength(name)))) {
    if (columns.has(name.substr(0, wordLength(name)))) return true;
  }
  return false;
}

bool couldBeMore(std::string_view name) {
  if (name.starts_with('"') || wordLength(name) == name.size()) return false;
  const std::optional<ParsedText> parsed = parsedIfPossible(std::string(name) + " >= 0", {});
  return parsed ? !ruleOf(parsed->tree).isPlain() : joinsConditions(name);
}

}  // namespace

StatedRule readRule(std::string_view text) {
  checkRuleLength(text);
  const std::optional<CutoffList> list = readCutoffList(text);
  if (!list) return stated(parseTest(text, {}));
  if (std::ranges::any_of(list->names, [](std::string_view name) { return name.starts_with('('); })) {
    if (std::optional<ParsedText> parsed = parsedIfPossible(text, {})) return stated(std::move(*parsed));
  }
  StatedRule rule = stated(*list, text);
  for (const std::string_view name : list->names) {
    if (!couldBeMore(name)) continue;
    rule.warnings.push_back(
        fmt::format("With no file to look in, \"{}\" was read as one column's name. If it is a formula or more than "
                    "one condition, give the file, or put the whole rule in brackets.",
                    excerpt(name)));
  }
  return rule;
}

StatedRule readRule(std::string_view text, std::span<const std::string> columns) {
  checkRuleLength(text);
  const KnownColumns known(columns);
  const std::optional<CutoffList> list = readCutoffList(text);
  if (!list) return stated(parseTest(text, known));
  const auto unknown = std::ranges::find_if(list->conditions, [&](const auto& it) { return !known.has(it.score); });
  if (unknown == list->conditions.end()) return stated(*list, text);

  std::optional<ParsedText> parsed = parsedIfPossible(text, known);
  if (parsed && std::ranges::all_of(parsed->columns, [&](const auto& it) { return known.has(it.name); }))
    return stated(std::move(*parsed));
  // Neither reading fits the table, so the one that is likelier to be meant gives the error.
  const std::string& name = unknown->score;
  const std::optional<std::string> nearest = nearestName(name, columns);
  const bool isName = nearest ? showsGrammar(name) == showsGrammar(*nearest)
                              : !parsed && !showsGrammar(name) && !namesAColumn(name, known);
  return isName ? stated(*list, text) : stated(parseTest(text, known));
}

ParsedText readFormula(std::string_view text, std::span<const std::string> columns) {
  return withinLimits(parseFormula(text, KnownColumns(columns)));
}

std::string formatRuleFor(const Rule& rule, std::span<const std::string> columns) {
  if (rule.isPlain()) return formatRule(rule);
  std::string simple = typedText(treeOf(rule));
  try {
    if (readRule(simple, columns).rule == rule) return simple;
  } catch (const RuleError&) {
    // The exact text is always right.
  }
  return formatRule(rule);
}

}  // namespace greenline
