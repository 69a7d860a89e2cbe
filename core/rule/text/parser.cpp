#include "core/rule/text/parser.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>

#include "core/base/format.h"
#include "core/base/text.h"
#include "core/rule/text/cursor.h"
#include "core/rule/text/words.h"

namespace greenline {
namespace {

using Phrases = std::span<const std::string_view>;

constexpr auto kTestOpeners = std::to_array<std::string_view>(
    {"<", ">", "=", "!=", "≥", "≤", "≠", "in", "not in", "is missing", "is not missing", "contains"});
constexpr auto kAfterTopScore = std::to_array<std::string_view>({"then", "within", "among", "and", "or", ",", ")"});
constexpr auto kNameEnders =
    std::to_array<std::string_view>({"and", "or", "in", "not", "is", "contains", "then", "within", "among"});
constexpr auto kValueEnders = std::to_array<std::string_view>({"and", "or"});

bool startsWithAny(std::string_view text, Phrases phrases) {
  return std::ranges::any_of(phrases, [text](std::string_view phrase) { return phraseLength(text, phrase) > 0; });
}

RuleNode above(NodeKind kind, RuleNode part) {
  RuleNode node{kind};
  node.parts.push_back(std::move(part));
  return node;
}

class Parser {
 public:
  Parser(std::string_view text, std::string_view what, const KnownColumns& columns)
      : cursor_(text, what), columns_(columns) {
    checkRuleLength(text);
  }

  ParsedText wholeTest() { return finish(test()); }

  ParsedText wholeFormula() {
    const std::string_view all = cursor_.rest();
    if (!columns_.has(all) || parseNumber(all)) return finish(routes());
    cursor_.skip(all.size());
    return finish(mention(std::string(trimmed(all)), all));
  }

 private:
  // Counts the brackets and signs that are open.
  class Nesting {
   public:
    explicit Nesting(Parser& parser) : depth_(parser.depth_) {
      // A printed rule has a few more brackets than levels, and the levels are checked once the tree is whole.
      if (++depth_ > 2 * kMaxRuleDepth) {
        parser.cursor_.fail(parser.cursor_.rest().substr(0, 1),
                            fmt::format("is nested too deeply: the limit is {} levels.", kMaxRuleDepth));
      }
    }
    ~Nesting() { --depth_; }

   private:
    int& depth_;
  };

  ParsedText finish(RuleNode tree) {
    if (cursor_.sees(")")) cursor_.fail(cursor_.rest().substr(0, 1), "closes a bracket that was never opened.");
    if (!cursor_.rest().empty()) {
      cursor_.needs(tree.isTest() ? "\"and\" or \"or\" between conditions" : "one of + - * /");
    }
    parsed_.tree = std::move(tree);
    return std::move(parsed_);
  }

  void need(std::string_view phrase, std::string_view advice = {}) {
    if (!cursor_.take(phrase)) cursor_.needs(fmt::format("\"{}\"", phrase), advice);
  }

  template <typename Read>
  auto bracketedList(Read read) {
    const Nesting nesting(*this);
    need("(");
    std::vector<decltype(read())> items;
    do {
      items.push_back(read());
    } while (cursor_.take(","));
    if (!cursor_.take(")")) cursor_.needs("a comma or a closing bracket");
    return items;
  }

  void requireTest(const RuleNode& node, std::string_view start) const {
    if (node.isTest()) return;
    const std::string typed = excerpt(cursor_.since(start));
    const bool isName = node.isColumn() && (columns_.has(node.column) || wordLength(typed) == typed.size());
    const std::string advice =
        isName ? fmt::format("Write it like {0} >= 1 or {0} = Yes.", typed)
               : "Use >=, >, <=, <, =, !=, in, contains or is missing, as in: age >= 18 and age < 65";
    if (cursor_.rest().empty() || startsWithAny(cursor_.rest(), kAfterTopScore))
      cursor_.fail(cursor_.since(start), fmt::format("needs a comparison after \"{}\". {}", typed, advice));
    cursor_.needs("a comparison", "Put double quotes around a name that holds spaces or signs, and * between factors.");
  }

  RuleNode test() {
    const std::string_view start = cursor_.rest();
    RuleNode node = routes();
    requireTest(node, start);
    return node;
  }

  // Brackets may hold a test or a formula, so a lone part need not be a test.
  template <typename Read>
  RuleNode join(NodeKind kind, std::string_view word, Read read) {
    std::vector<RuleNode> parts;
    do {
      const std::string_view start = cursor_.rest();
      parts.push_back(read());
      if (parts.size() > 1 || cursor_.sees(word)) requireTest(parts.back(), start);
    } while (cursor_.take(word));
    return joinTests(kind, std::move(parts));
  }

  RuleNode routes() {
    return join(NodeKind::Any, "or", [this] { return join(NodeKind::All, "and", [this] { return condition(); }); });
  }

  RuleNode condition() {
    const std::string_view start = cursor_.rest();
    if (std::optional<RuleNode> column = wholeName(kTestOpeners, false)) return testOn(std::move(*column), start);
    if (cursor_.take("everyone")) {
      if (cursor_.rest().empty() || startsWithAny(cursor_.rest(), kAfterTopScore)) return {};
    } else if (cursor_.take("at least")) {
      return someOfSeveral();
    } else if ((cursor_.take("top") || cursor_.take("bottom")) && numberLength(cursor_.rest()) > 0) {
      return places(phraseLength(start, "top") > 0 ? Comparison::AtLeast : Comparison::AtMost);
    }
    cursor_.moveTo(start);
    return testOn(sum(), start);
  }

  // Finds the longest stretch that is a column's whole name and has one of the followers after it.
  std::optional<RuleNode> wholeName(Phrases followers, bool mayEnd) {
    constexpr std::size_t kLongestName = 1000;
    const std::string_view start = cursor_.rest();
    if (start.starts_with('"')) return std::nullopt;
    std::string_view name;
    const std::size_t last = comparisonPlace(start.substr(0, std::min(kLongestName, columns_.longest())));
    for (std::size_t end = 0; end < last;) {
      end += std::max<std::size_t>(1, wordLength(start.substr(end)));
      const std::string_view after = afterSpaces(start.substr(end));
      if ((after.empty() ? mayEnd : startsWithAny(after, followers)) && columns_.has(start.substr(0, end)))
        name = start.substr(0, end);
    }
    if (name.empty()) return std::nullopt;
    cursor_.skip(name.size());
    return mention(std::string(trimmed(name)), start);
  }

  RuleNode mention(std::string name, std::string_view start) {
    if (name.empty()) {
      cursor_.moveTo(start);
      cursor_.needs("the name of a score", "Write it like: sat >= 1200 or (gpa >= 3.7 and \"class rank\" <= 10)");
    }
    parsed_.columns.push_back({name, cursor_.placeOf(cursor_.since(start))});
    return columnNode(std::move(name));
  }

  // A test of a lone number would mean nothing, so the number is a name, such as a year.
  RuleNode quantity(RuleNode formula, std::string_view start) {
    const std::string_view typed = cursor_.since(start);
    if (numberLength(typed) == typed.size()) return mention(std::string(typed), start);
    return formula;
  }

  RuleNode testOn(RuleNode subject, std::string_view start) {
    if (!startsWithAny(cursor_.rest(), kTestOpeners)) return subject;
    subject = quantity(std::move(subject), start);
    const std::string_view typed = cursor_.since(start);
    std::string_view after = cursor_.rest();
    if (const std::optional<Comparison> comparison = takeComparison(after); comparison && !cursor_.sees("<>")) {
      cursor_.moveTo(after);
      return cutoff(std::move(subject), *comparison);
    }
    if (subject.isColumn()) parsed_.columns.back().asAmounts = false;
    if (cursor_.take("is missing")) return above(NodeKind::Missing, std::move(subject));
    if (cursor_.take("is not missing")) return above(NodeKind::Present, std::move(subject));
    if (!subject.isColumn()) {
      cursor_.fail(typed, fmt::format("looks for a value in \"{}\", which is not a column. Compare a formula with >=, "
                                      ">, <= or <, and put double quotes around a name.",
                                      excerpt(typed)));
    }
    return valueTest(std::move(subject.column));
  }

  RuleNode cutoff(RuleNode subject, Comparison comparison) {
    const std::string_view start = cursor_.rest();
    const bool negative = cursor_.take("-");
    if (!negative) cursor_.take("+");
    const std::optional<double> size = cursor_.takeNumber();
    const std::string_view after = cursor_.rest();
    const bool commaInNumber = depth_ == 0 && after.starts_with(',') && numberLength(after.substr(1)) > 0;
    if (!size || commaInNumber) {
      cursor_.moveTo(start);
      cursor_.needs("a number, with a decimal point and no thousands mark,",
                    size || start.empty() ? "" : "To compare two columns, write it like: a - b >= 0");
    }
    RuleNode node = cutoffNode(std::move(subject), comparison, negative ? -*size : *size);
    if (cursor_.take("%")) parsed_.percentCutoffs.push_back(node);
    return node;
  }

  RuleNode valueTest(std::string column) {
    RuleNode node{.kind = NodeKind::In, .column = std::move(column)};
    const bool listed = cursor_.sees("in") || cursor_.sees("not in");
    if (cursor_.take("not in") || cursor_.take("!=") || cursor_.take("≠") || cursor_.take("<>")) {
      node.kind = NodeKind::NotIn;
    } else if (cursor_.take("contains")) {
      node.kind = NodeKind::Contains;
    } else if (cursor_.sees("=>") || cursor_.sees("=<")) {
      cursor_.needs(">= or <=");
    } else if (!cursor_.take("==") && !cursor_.take("=")) {
      need("in");
    }
    node.values = listed ? bracketedList([this] { return value(); }) : std::vector{value()};
    return node;
  }

  std::string value() {
    const std::string_view start = cursor_.rest();
    std::optional<std::string> text = cursor_.takeQuotedText('\'');
    if (!text) text = cursor_.takeQuotedText('"');
    if (!text) {
      do {
        const std::string_view rest = cursor_.rest();
        if (rest.empty() || cursor_.sees(",") || cursor_.sees(")")) break;
        if (cursor_.sees("(") || comparisonPlace(rest.substr(0, 3)) == 0)
          cursor_.needs("single quotes around the value, or \"and\" or \"or\" between conditions,");
        cursor_.skip(std::max<std::size_t>(1, wordLength(rest)));
      } while (!startsWithAny(cursor_.rest(), kValueEnders));
      text = cursor_.since(start);
    }
    if (!text->empty()) return *text;
    cursor_.moveTo(start);
    cursor_.needs("a value", "For blank cells, write it like: sat is missing");
  }

  RuleNode someOfSeveral() {
    constexpr std::string_view kExample = "Write it like: at least 2 of (math >= 660, reading >= 660, gpa >= 3.5)";
    const std::string_view start = cursor_.rest();
    const std::optional<double> count = cursor_.takeNumber();
    const std::string_view typed = cursor_.since(start);
    if (!count) cursor_.needs("a number", kExample);
    need("of", kExample);
    RuleNode node{NodeKind::AtLeast, bracketedList([this] { return test(); }), *count};
    if (*count < 1 || *count != std::floor(*count) || *count > static_cast<double>(node.parts.size())) {
      cursor_.fail(typed, fmt::format("asks for {} of {} conditions. Give a whole number from 1 to {}.", typed,
                                      node.parts.size(), node.parts.size()));
    }
    return node;
  }

  RuleNode places(Comparison end) {
    constexpr double kMostPlaces = 1e15;
    const std::string_view count = cursor_.rest();
    RuleNode node{NodeKind::Top, {RuleNode()}, *cursor_.takeNumber(), end};
    node.percent = cursor_.take("%");
    if (node.number <= 0 || node.number > (node.percent ? 100 : kMostPlaces) ||
        (!node.percent && node.number != std::floor(node.number)) || cursor_.sees(",")) {
      cursor_.moveTo(count);
      cursor_.needs("a whole number of places with no thousands mark, or a percentage above 0 and up to 100%,");
    }
    need("by", "Write it like: top 10% by gpa within school");
    do {
      const std::string_view start = cursor_.rest();
      std::optional<RuleNode> column = wholeName(kAfterTopScore, true);
      node.parts.push_back(column ? std::move(*column) : quantity(sum(), start));
    } while (cursor_.take("then"));
    if (cursor_.take("within")) {
      std::optional<RuleNode> column = wholeName(kAfterTopScore, true);
      node.column = column ? column->column : name().column;
      parsed_.columns.back().asAmounts = false;
    }
    if (cursor_.take("among")) {
      const Nesting nesting(*this);
      need("(", "Write it like: top 10 by gpa among (credits >= 20)");
      node.parts.front() = test();
      need(")");
    }
    if (cursor_.sees("then") || cursor_.sees("within") || cursor_.sees("among"))
      cursor_.needs("\"then\", \"within\" and \"among\" in that order");
    return node;
  }

  RuleNode sum() {
    RuleNode node = above(NodeKind::Sum, product());
    while (cursor_.sees("+") || cursor_.sees("-")) {
      const bool subtracts = cursor_.sees("-");
      cursor_.skip(1);
      node.parts.push_back(subtracts ? above(NodeKind::Negative, product()) : product());
    }
    if (node.parts.size() == 1) return std::move(node.parts.front());
    return node;
  }

  RuleNode product() {
    RuleNode node = above(NodeKind::Product, factor());
    for (bool divides = false; (divides = cursor_.take("/")) || cursor_.take("*") || cursor_.take("×");)
      node.parts.push_back(divides ? above(NodeKind::Divisor, factor()) : factor());
    if (node.parts.size() == 1) return std::move(node.parts.front());
    return node;
  }

  RuleNode factor() {
    const std::string_view start = cursor_.rest();
    if (cursor_.take("-")) {
      const Nesting nesting(*this);
      return above(NodeKind::Negative, factor());
    }
    if (cursor_.take("(")) {
      const Nesting nesting(*this);
      RuleNode inside = routes();
      if (!cursor_.take(")")) cursor_.needs("a closing bracket");
      return inside;
    }
    if ((cursor_.take("min") || cursor_.take("max")) && cursor_.sees("(")) {
      return {phraseLength(start, "min") > 0 ? NodeKind::Min : NodeKind::Max,
              bracketedList([this] { return routes(); })};
    }
    cursor_.moveTo(start);
    if (const std::optional<double> number = cursor_.takeNumber()) {
      cursor_.take("%");
      return numberNode(*number);
    }
    return name();
  }

  RuleNode name() {
    const std::string_view start = cursor_.rest();
    if (std::optional<std::string> quoted = cursor_.takeQuotedText('"')) return mention(std::move(*quoted), start);
    if (cursor_.sees("'")) cursor_.needs("double quotes around a name");
    while (const std::size_t length = wordLength(cursor_.rest())) {
      cursor_.skip(length);
      if (startsWithAny(cursor_.rest(), kNameEnders)) break;
    }
    return mention(std::string(cursor_.since(start)), start);
  }

  RuleCursor cursor_;
  const KnownColumns& columns_;
  ParsedText parsed_;
  int depth_ = 0;
};

}  // namespace

KnownColumns::KnownColumns(std::span<const std::string> names) {
  for (const std::string& name : names) longest_ = std::max(longest_, folded_.insert(folded(name)).first->size());
}

bool KnownColumns::has(std::string_view name) const {
  return !trimmed(name).empty() && trimmed(name).size() <= longest() && folded_.contains(folded(name));
}

void checkRuleLength(std::string_view text) {
  if (text.size() <= kMaxRuleBytes) return;
  throw RuleError(fmt::format("The rule is too long: the limit is {} characters. Shorten it, or put a long list of "
                              "values in a column of the file.",
                              formatCount(kMaxRuleBytes)),
                  {});
}

ParsedText parseTest(std::string_view text, const KnownColumns& columns) {
  return Parser(text, "rule", columns).wholeTest();
}

ParsedText parseFormula(std::string_view text, const KnownColumns& columns) {
  return Parser(text, "formula", columns).wholeFormula();
}

}  // namespace greenline
