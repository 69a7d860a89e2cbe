#include "tests/support/random_rules.h"

#include <fmt/format.h>

#include "core/base/text.h"
#include "core/rule/text/printer.h"
#include "core/rule/text/words.h"

namespace greenline {
namespace {

const std::vector<std::string> kAwkwardWords{"Yes",   " yes",  "No", "O'Brien", "École", "ÉCOLE",
                                             "ecole", "50%_a", "a*", "ab",      "and",   "back\\slash",
                                             "NA",    "99",    "",   "x, \"y\""};

}  // namespace

const std::vector<std::string> RandomRules::kNumberColumns{"a \"b\"; --", "top", "SAT - Math", "2024"};
const std::vector<std::string> RandomRules::kWordColumns{"État`]", "order"};

RandomRules::Rows RandomRules::rows(int count) {
  Rows made{{"id"}};
  for (const auto* names : {&kNumberColumns, &kWordColumns})
    made[0].insert(made[0].end(), names->begin(), names->end());
  made[0].insert(made[0].end(), {"group", "weight"});
  for (int id = 0; id < count; ++id) {
    std::vector<std::string>& row = made.emplace_back(std::vector{std::to_string(id)});
    for (const int denominator : {10, 1, 10, 4}) {
      const double value = (below(12) * (denominator == 10 ? 3 : 1) - 3) / static_cast<double>(denominator);
      row.push_back(below(7) == 0 ? anyOf<std::string>({"", "NA", "99"}) : fmt::format("{}", value));
    }
    row.push_back(anyOf(kAwkwardWords));
    row.push_back(anyOf<std::string>({"North", "north ", "École", "ÉCOLE", "a*", "ab", ""}));
    row.push_back(id < 2 ? (id == 0 ? "A" : "B") : anyOf<std::string>({"A", "A", "B", "B", "B", ""}));
    row.push_back(fmt::format("{}", (1 + below(8)) / 2.0));
  }
  return made;
}

std::string RandomRules::csvOf(const Rows& rows) {
  std::string text;
  for (const std::vector<std::string>& row : rows) {
    for (const std::string& cell : row)
      text += (cell.find_first_of(",\"") == std::string::npos ? cell : inQuotes(cell, '"')) + ',';
    text.back() = '\n';
  }
  return text;
}

DataSource RandomRules::derivingSource() {
  DataSource source = plainSource();
  source.definitions = {{"index", exactText(formula(1))}, {"flag", exactText(test(0))}};
  source.ranks = {{"rank", "top", "order", below(2) == 0}, {"index rank", "index", "flag"}};
  scores_.insert(scores_.end(), {"index", "flag", "rank", "index rank"});
  categories_.emplace_back("flag");
  return source;
}

DataSource RandomRules::preparingSource() {
  scores_.back() = "Shown name";
  DataSource source = derivingSource();
  source.columnNames = {{kNumberColumns.back(), "Shown name"}};
  source.recodes = {{"top", "2", "7.5"},         {"top", "3", ""},         {"order", "", "No"},
                    {"Shown name", "0.5", "99"}, {"order", "ab", "North"}, {"order", "école", "Yes"}};
  for (const std::string& word : kAwkwardWords) {
    const bool isRepeat = std::ranges::any_of(
        source.recodes, [&](const Recode& it) { return it.column == kWordColumns.front() && sameName(it.from, word); });
    if (!isRepeat && !word.empty() && word != "NA" && word != "99")
      source.recodes.push_back({kWordColumns.front(), word, below(5) == 0 ? "" : std::to_string(below(6))});
  }
  source.definitions.push_back({"band", "\"top\"", {1, 5}});
  source.valueNames = {{"band", "under 1", "No"}, {"band", "5 and over", "O'Brien"}, {"order", "a*", "and"}};
  scores_.push_back(kWordColumns.front());
  categories_.front() = "band";
  return source;
}

std::vector<RuleNode> RandomRules::several(RuleNode (RandomRules::*make)(int), int depth) {
  std::vector<RuleNode> parts(2 + below(2));
  for (RuleNode& part : parts) part = (this->*make)(below(depth));
  return parts;
}

RuleNode RandomRules::valueTest() {
  const bool onWords = below(3) > 0;
  RuleNode node{.kind = anyOf<NodeKind>({NodeKind::In, NodeKind::NotIn}),
                .column = anyOf(onWords ? categories_ : scores_)};
  if (onWords && below(4) == 0) {
    node.kind = NodeKind::Contains;
    node.values = {anyOf<std::string>({"o", "éCO", "%", "*", "'", "\\", "9", "ES"})};
    return node;
  }
  const std::vector<std::string> words{"YES",         "no", "o'brien", "éCOLE", "a*",       "and",
                                       "back\\slash", "NA", "99",      "North", "x, \"y\"", "nobody"};
  for (int count = 1 + below(3); count > 0; --count)
    node.values.push_back(onWords ? anyOf(words) : anyOf<std::string>({"0", "0.3", "1.0", "-0.3", "3", "99", "50"}));
  return node;
}

RuleNode RandomRules::places(int depth) {
  RuleNode top{.kind = NodeKind::Top,
               .parts = {below(3) == 0 ? test(below(depth)) : RuleNode(), formula(below(depth))},
               .comparison = anyOf<Comparison>({Comparison::AtLeast, Comparison::AtMost}),
               .percent = below(2) == 0};
  top.number = top.percent ? anyOf<double>({1, 10, 12.5, 33.3, 50, 100}) : 1 + below(9);
  if (below(3) == 0) top.parts.push_back(formula(0));
  if (below(2) == 0) top.column = anyOf(below(4) == 0 ? scores_ : categories_);
  return top;
}

RuleNode RandomRules::test(int depth) {
  switch (depth == 0 ? below(4) : 4 + below(7)) {
    case 0:
      return valueTest();
    case 1:
      return {anyOf<NodeKind>({NodeKind::Missing, NodeKind::Present}),
              {columnNode(anyOf(below(2) == 0 ? scores_ : categories_))}};
    case 4:
    case 5:
      return joinTests(anyOf<NodeKind>({NodeKind::All, NodeKind::Any}), several(&RandomRules::test, depth));
    case 6:
      return {NodeKind::AtLeast, several(&RandomRules::test, depth), 1.0 + below(2)};
    case 7:
    case 8:
      return places(depth);
    default:
      RuleNode quantity = formula(depth);
      if (depth > 0 && below(10) == 0) return {NodeKind::Missing, {quantity}};
      // Eighths fall on the halves of a rank, which programs round differently.
      const double cutoff =
          quantity.column.ends_with("rank") ? 12.5 * below(8) + (below(3) - 1) / 2.0 : (below(12) * 3 - 3) / 10.0;
      return cutoffNode(std::move(quantity), static_cast<Comparison>(below(4)), cutoff);
  }
}

RuleNode RandomRules::formula(int depth) {
  if (depth == 0) return columnNode(anyOf(scores_));
  std::vector<RuleNode> parts = several(&RandomRules::formula, depth);
  const RuleNode number = numberNode(anyOf<double>({0.1, 0.6, -0.4, 2, 3}));
  switch (below(6)) {
    case 0:
      return {anyOf<NodeKind>({NodeKind::Min, NodeKind::Max}), parts};
    case 1:
      return {NodeKind::Product, {parts[0], {NodeKind::Divisor, {below(4) == 0 ? number : parts[1]}}}};
    case 2:
      return {NodeKind::Sum, {parts[0], {NodeKind::Product, {number, test(depth - 1)}}}};
    case 3:
      return {NodeKind::Sum, {{NodeKind::Negative, {parts[0]}}, {NodeKind::Negative, {parts[1]}}, number}};
    default:
      parts[0] = {NodeKind::Product, {number, parts[0]}};
      return {below(4) == 0 ? NodeKind::Product : NodeKind::Sum, parts};
  }
}

}  // namespace greenline
