#include "core/rule/translation/translator.h"

#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>

#include "core/base/format.h"
#include "core/base/text.h"
#include "core/rule/derive.h"
#include "core/rule/evaluator/places.h"

namespace greenline {

Translator::Translator(const DataSource& source, const Table* table, const Patterns& patterns)
    : source_(source),
      table_(table),
      patterns_(patterns),
      names_(namesWithDerived(table ? table->columnNames() : std::vector<std::string>(), source)) {
  // A table has refused any circle of derived columns already.
  if (table == nullptr) derivationOrder(source, {});
}

void Translator::warn(const std::string& warning) {
  if (std::ranges::count(warnings_, warning) == 0) warnings_.push_back(warning);
}

// Derived columns are written out at every use, so a short rule can double in length at each step.
std::string Translator::guarded(std::string text) {
  constexpr std::size_t kMostBytes = 50'000'000;
  bytesWritten_ += text.size();
  if (bytesWritten_ <= kMostBytes) return text;
  throw UsageError("The rule would be too long once translated. Simplify it, or apply it to the file instead.");
}

std::string Translator::test(const RuleNode& node) {
  if (node.testsCells()) return guarded(cellTest(node));
  if (node.kind == NodeKind::Cutoff) return guarded(cutoff(node));
  if (node.kind == NodeKind::Top) return guarded(places(node));
  if (node.kind == NodeKind::Present) return guarded(isPresent(node.parts.front()));
  if (node.kind == NodeKind::Missing) return guarded(filled(patterns_.isMissing, amount(node.parts.front())));
  std::vector<std::string> parts;
  parts.reserve(node.parts.size());
  for (const RuleNode& part : node.parts) parts.push_back(node.kind == NodeKind::AtLeast ? amount(part) : test(part));
  if (node.kind != NodeKind::AtLeast) return guarded(join(node.kind, parts));
  return guarded(fmt::format("{} >= {}", fmt::join(parts, " + "), formatNumber(node.number)));
}

std::string Translator::isPresent(const RuleNode& formula) {
  const FileColumn* column = columnAsItStands(formula);
  return column ? fileHasAmount(*column) : "NOT(" + filled(patterns_.isMissing, amount(formula)) + ")";
}

// Whoever competes has the first score.
Translator::Piece Translator::firstScore(const RuleNode& score) {
  const FileColumn* column = columnAsItStands(score);
  return [this, column, score] { return column ? fileOrder(*column) : result(score); };
}

std::string Translator::cutoff(const RuleNode& node) {
  if (!node.parts.front().isColumn()) return filled(patterns_.known, formulaCutoff(node));
  const Condition condition{node.testedColumn(), node.comparison, node.number};
  if (const RankColumn* rank = findRank(source_, condition.score)) return rankCutoff(*rank, condition);
  if (const FileColumn* column = columnAsItStands(node.parts.front())) {
    if (const std::optional<std::string> simple = simpleCutoff(*column, condition)) return *simple;
  }
  return filled(patterns_.known, fmt::format("{} {} {}", columnAmount(condition.score), symbolOf(node.comparison),
                                             formatNumber(node.number)));
}

std::string Translator::places(const RuleNode& top) {
  Contest contest{.lowestFirst = top.comparison == Comparison::AtMost};
  contest.competes = [&] {
    std::vector<std::string> tests{isPresent(top.topScores().front())};
    if (!top.column.empty()) tests.push_back(cellTest({.kind = NodeKind::NotIn, .column = top.column}));
    if (!top.parts.front().isEveryone()) tests.push_back(test(top.parts.front()));
    return join(NodeKind::All, tests);
  };
  if (!top.column.empty()) contest.field = [&] { return field(top.column); };
  for (const RuleNode& score : top.topScores()) contest.scores.emplace_back([&] { return result(score); });
  contest.scores.front() = firstScore(top.topScores().front());
  const auto [place, competitors] = placement(contest);
  std::string placed = fmt::format("{} <= {}", place, formatNumber(top.percent ? 1 : top.number));
  if (top.percent) {
    const std::string slack = top.number == std::floor(top.number) ? "" : " + " + formatNumber(kPercentSlack);
    placed = join(NodeKind::Any, {placed, fmt::format("{} * {} <= {} * {}{}", numeral(100), place, numeral(top.number),
                                                      competitors(), slack)});
  }
  return join(NodeKind::All, {contest.competes(), placed});
}

std::string Translator::amount(const RuleNode& node) {
  if (node.isTest()) return guarded(filled(patterns_.asAmount, test(node)));
  if (node.kind == NodeKind::Number) return numeral(node.number);
  if (node.kind == NodeKind::Column) return guarded(columnAmount(node.column));
  if (node.kind == NodeKind::Negative) return "(-" + amount(node.parts.front()) + ")";
  return guarded(node.kind == NodeKind::Min || node.kind == NodeKind::Max ? extreme(node) : chain(node));
}

std::string Translator::chain(const RuleNode& node) {
  std::string text = amount(node.parts.front());
  for (const RuleNode& part : std::span(node.parts).subspan(1)) {
    if (part.kind == NodeKind::Divisor) {
      text += filled(patterns_.quotient, amount(part.parts.front()));
    } else if (node.kind == NodeKind::Sum && part.kind == NodeKind::Negative) {
      text += " - " + amount(part.parts.front());
    } else {
      text += (node.kind == NodeKind::Sum ? " + " : " * ") + amount(part);
    }
  }
  return "(" + text + ")";
}

std::string Translator::result(const RuleNode& formula) {
  return formula.isColumn() || formula.isTest() ? amount(formula) : filled(patterns_.rounded, amount(formula));
}

FileColumn* Translator::fileColumn(const std::string& name) {
  if (findRank(source_, name) != nullptr || findDefinition(source_, name) != nullptr) return nullptr;
  return &columns_.try_emplace(folded(name), name, source_, table_).first->second;
}

const FileColumn* Translator::columnAsItStands(const RuleNode& formula) {
  const FileColumn* column = formula.isColumn() ? fileColumn(formula.column) : nullptr;
  return column != nullptr && column->recodes().empty() ? column : nullptr;
}

}  // namespace greenline
