#include "core/rule/text/printer.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "core/base/format.h"
#include "core/rule/text/cutoff_list.h"
#include "core/rule/text/words.h"

namespace greenline {
namespace {

enum class TextStyle { Exact, Typed, Display };

// Says how tightly a node holds together, loosest first.
enum class Binding { Routes, Conjunction, Test, Sum, Product, Factor };

Binding bindingOf(const RuleNode& node) {
  if (node.kind == NodeKind::Any) return Binding::Routes;
  if (node.kind == NodeKind::All && !node.parts.empty()) return Binding::Conjunction;
  if (node.isTest()) return Binding::Test;
  if (node.kind == NodeKind::Sum) return Binding::Sum;
  return node.kind == NodeKind::Product ? Binding::Product : Binding::Factor;
}

class Printer {
 public:
  explicit Printer(TextStyle style) : style_(style) {}

  std::string text(const RuleNode& node, Binding least = Binding::Routes) const {
    const std::string bare = node.isTest() ? test(node) : formula(node);
    return bindingOf(node) < least ? "(" + bare + ")" : bare;
  }

 private:
  bool forPeople() const { return style_ == TextStyle::Display; }
  std::string name(const std::string& column) const { return forPeople() ? column : nameText(column); }

  std::string list(const std::vector<RuleNode>& parts, std::string_view joint, Binding least) const {
    std::vector<std::string> texts;
    texts.reserve(parts.size());
    for (const RuleNode& part : parts) texts.push_back(text(part, least));
    return fmt::format("{}", fmt::join(texts, joint));
  }

  // Writes what a test is about.
  std::string subject(const RuleNode& node) const {
    const bool bracketed = node.kind == NodeKind::Number || (style_ == TextStyle::Exact && !node.isColumn());
    return bracketed ? "(" + text(node) + ")" : text(node, Binding::Sum);
  }

  std::string valueTest(const RuleNode& node) const {
    std::vector<std::string> values = node.values;
    for (std::string& value : values) {
      if (!forPeople() || value.find(',') != std::string::npos) value = valueText(value);
    }
    if (node.kind == NodeKind::Contains) return fmt::format("{} contains {}", name(node.column), values.front());
    const bool wanted = node.kind == NodeKind::In;
    if (values.size() > 1)
      return fmt::format("{} {} ({})", name(node.column), wanted ? "in" : "not in", fmt::join(values, ", "));
    return fmt::format("{} {} {}", name(node.column), wanted ? "=" : forPeople() ? "≠" : "!=", values.front());
  }

  std::string places(const RuleNode& node) const {
    std::vector<std::string> scores;
    for (const RuleNode& score : node.topScores()) scores.push_back(subject(score));
    std::string words = fmt::format("{} {}{} by {}", node.comparison == Comparison::AtLeast ? "top" : "bottom",
                                    formatNumber(node.number), node.percent ? "%" : "", fmt::join(scores, " then "));
    if (!node.column.empty()) words += " within " + name(node.column);
    if (!node.parts.front().isEveryone()) words += " among (" + text(node.parts.front()) + ")";
    return words;
  }

  std::string test(const RuleNode& node) const {
    switch (node.kind) {
      case NodeKind::All:
        return node.parts.empty() ? "everyone" : list(node.parts, " and ", Binding::Test);
      case NodeKind::Any:
        return list(node.parts, " or ", Binding::Test);
      case NodeKind::AtLeast:
        return fmt::format("at least {} of ({})", formatNumber(node.number), list(node.parts, ", ", Binding::Routes));
      case NodeKind::Cutoff:
        return fmt::format("{} {} {}", subject(node.parts.front()),
                           forPeople() ? signOf(node.comparison) : symbolOf(node.comparison),
                           formatNumber(node.number));
      case NodeKind::Missing:
        return subject(node.parts.front()) + " is missing";
      case NodeKind::Present:
        return subject(node.parts.front()) + " is not missing";
      case NodeKind::Top:
        return places(node);
      default:
        return valueTest(node);
    }
  }

  // Brackets are kept wherever they set the order of the arithmetic, since that can change the last digit.
  std::string chain(const RuleNode& node) const {
    const bool isSum = node.kind == NodeKind::Sum;
    const Binding least = isSum ? Binding::Product : Binding::Factor;
    std::string words = text(node.parts.front(), least);
    for (const RuleNode& part : std::span(node.parts).subspan(1)) {
      if (part.kind == (isSum ? NodeKind::Negative : NodeKind::Divisor)) {
        words += (isSum ? " - " : " / ") + text(part.parts.front(), least);
      } else {
        words += (isSum ? " + " : forPeople() ? " × " : "*") + text(part, least);
      }
    }
    return words;
  }

  std::string formula(const RuleNode& node) const {
    switch (node.kind) {
      case NodeKind::Number:
        return formatNumber(node.number);
      case NodeKind::Column:
        return name(node.column);
      case NodeKind::Negative:
        return "-" + text(node.parts.front(), Binding::Factor);
      case NodeKind::Min:
      case NodeKind::Max:
        return fmt::format("{}({})", node.kind == NodeKind::Min ? "min" : "max", list(node.parts, ", ", Binding::Sum));
      default:
        return chain(node);
    }
  }

  TextStyle style_;
};

}  // namespace

std::string exactText(const RuleNode& node) {
  const std::string text = Printer(TextStyle::Exact).text(node);
  // With no table, "a is missing or b >= 1" would read as a cutoff on one long name.
  const std::optional<CutoffList> list = readCutoffList(text);
  const bool misread = list && std::ranges::any_of(list->names, [](std::string_view name) {
                         return !name.starts_with('"') && !name.starts_with('(') && wordLength(name) < name.size();
                       });
  return misread ? "(" + text + ")" : text;
}

std::string typedText(const RuleNode& node) {
  return Printer(TextStyle::Typed).text(node);
}

std::string displayText(const RuleNode& node) {
  return Printer(TextStyle::Display).text(node);
}

}  // namespace greenline
