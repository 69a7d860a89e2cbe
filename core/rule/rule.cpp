#include "core/rule/rule.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "core/base/error.h"
#include "core/base/format.h"
#include "core/base/text.h"

namespace greenline {
namespace {

struct Spelling {
  std::string_view text;
  Comparison comparison;
};

// Longer spellings come before their prefixes.
constexpr std::array<Spelling, 6> kSpellings{{{">=", Comparison::AtLeast},
                                              {"<=", Comparison::AtMost},
                                              {"≥", Comparison::AtLeast},
                                              {"≤", Comparison::AtMost},
                                              {">", Comparison::Above},
                                              {"<", Comparison::Below}}};

class RuleReader {
 public:
  explicit RuleReader(std::string_view text) : text_(trimmed(text)), rest_(text_) {}

  Rule read() {
    Rule rule;
    if (sameName(text_, "everyone")) return rule;
    while (true) {
      Condition condition{name(), comparison(), cutoff()};
      if (rule.find(condition.score) != nullptr) {
        throw UsageError(fmt::format("The rule has two conditions on \"{}\". Keep one per score.", condition.score));
      }
      rule.conditions.push_back(std::move(condition));
      if (rest_.empty()) return rule;
      if (!sameName(word(), "and")) fail("\"and\", the only way to join conditions,");
      skip(word().size());
    }
  }

 private:
  [[noreturn]] void fail(std::string_view expected) const {
    throw UsageError(fmt::format("The rule \"{}\" needs {} {}. Write it like: sat >= 1200 and \"class rank\" <= 10",
                                 text_, expected,
                                 rest_.empty() ? "at its end" : fmt::format("where it says \"{}\"", word())));
  }

  void skip(std::size_t bytes) { rest_ = trimmed(rest_.substr(bytes)); }
  std::string_view word() const { return rest_.substr(0, rest_.find_first_of(" \t\r\n")); }

  std::string name() {
    std::string name(trimmed(rest_.starts_with('"') ? quotedName() : bareName()));
    if (name.empty()) fail("the name of a score");
    return name;
  }

  std::string bareName() {
    const std::size_t end = std::min({rest_.find_first_of("<>=!"), rest_.find("≥"), rest_.find("≤"), rest_.size()});
    std::string name(rest_.substr(0, end));
    skip(end);
    return name;
  }

  std::string quotedName() {
    std::string name;
    for (std::size_t at = 1; at < rest_.size(); ++at) {
      if (rest_[at] == '"' && (++at == rest_.size() || rest_[at] != '"')) {
        skip(at);
        return name;
      }
      name += rest_[at];
    }
    fail("a closing quote for the name");
  }

  Comparison comparison() {
    for (const Spelling& spelling : kSpellings) {
      if (!rest_.starts_with(spelling.text)) continue;
      skip(spelling.text.size());
      return spelling.comparison;
    }
    fail("one of >=, >, <= and <");
  }

  double cutoff() {
    // A percent sign is dropped, as it is in tables.
    const auto value = parseNumber(word().substr(0, word().size() - (word().ends_with('%') ? 1 : 0)));
    if (!value) fail("a number, with a decimal point and no thousands mark,");
    skip(word().size());
    return *value;
  }

  std::string_view text_;
  std::string_view rest_;
};

std::string quotedIfNeeded(const std::string& name) {
  const auto isPlain = [](char c) {
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || (c >= '0' && c <= '9') || c == '_' || c == '.';
  };
  if (std::ranges::all_of(name, isPlain)) return name;
  std::string quoted = "\"";
  for (const char c : name) quoted.append(c == '"' ? 2 : 1, c);
  return quoted + '"';
}

template <typename Write>
std::string joinConditions(const Rule& rule, Write write) {
  std::string text;
  for (const Condition& condition : rule.conditions) {
    text += fmt::format("{}{} {}", text.empty() ? "" : " and ", write(condition), formatNumber(condition.cutoff));
  }
  return text.empty() ? "everyone" : text;
}

}  // namespace

std::string_view symbolOf(Comparison comparison) {
  return std::ranges::find(kSpellings, comparison, &Spelling::comparison)->text;
}

Comparison inclusiveComparison(Direction direction) {
  return direction == Direction::HigherIsBetter ? Comparison::AtLeast : Comparison::AtMost;
}

bool Condition::passes(double value) const {
  if (value == cutoff) return comparison == inclusiveComparison(direction());
  return direction() == Direction::HigherIsBetter ? value > cutoff : value < cutoff;
}

Direction Condition::direction() const {
  const bool higher = comparison == Comparison::AtLeast || comparison == Comparison::Above;
  return higher ? Direction::HigherIsBetter : Direction::LowerIsBetter;
}

std::vector<RuleScore> Rule::scores() const {
  std::vector<RuleScore> used;
  used.reserve(conditions.size());
  for (const Condition& condition : conditions) used.push_back({condition.score, condition.direction()});
  return used;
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

Rule parseRule(std::string_view text) {
  return RuleReader(text).read();
}

std::string formatRule(const Rule& rule) {
  return joinConditions(
      rule, [](const Condition& c) { return fmt::format("{} {}", quotedIfNeeded(c.score), symbolOf(c.comparison)); });
}

std::string displayRule(const Rule& rule) {
  return joinConditions(rule, [](const Condition& c) {
    const std::string_view symbol = symbolOf(c.comparison);
    return fmt::format("{} {}", c.score, symbol == ">=" ? "≥" : symbol == "<=" ? "≤" : symbol);
  });
}

}  // namespace greenline
