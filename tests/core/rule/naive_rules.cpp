#include "tests/core/rule/naive_rules.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "core/base/text.h"

namespace greenline {
namespace {

bool holdsNumbers(const std::string& column) {
  return std::ranges::count(RandomRules::kNumberColumns, column) > 0;
}

std::string keyOf(const std::string& column, const std::string& text) {
  return holdsNumbers(column) ? std::to_string(std::stod(text)) : folded(text);
}

}  // namespace

NaiveRules::NaiveRules(RandomRules::Rows rows, std::vector<std::optional<double>> weights)
    : rows_(std::move(rows)), weights_(std::move(weights)) {
  if (weights_.empty()) weights_.assign(rows_.size() - 1, 1);
}

const std::string& NaiveRules::cell(const std::string& column, std::size_t row) const {
  return rows_[row + 1][std::ranges::find(rows_[0], column) - rows_[0].begin()];
}

std::optional<std::string> NaiveRules::value(const std::string& column, std::size_t row) const {
  const std::string& text = cell(column, row);
  if (text.empty() || text == "99" || (text == "NA" && holdsNumbers(column))) return std::nullopt;
  return keyOf(column, text);
}

std::optional<double> NaiveRules::amount(const RuleNode& formula, std::size_t row) const {
  if (formula.isTest()) return passes(formula, row) ? 1 : 0;
  if (formula.kind == NodeKind::Number) return formula.number;
  if (formula.isColumn())
    return value(formula.column, row) ? std::optional(std::stod(cell(formula.column, row))) : std::nullopt;
  std::optional<double> total;
  for (const RuleNode& part : formula.parts) {
    const std::optional<double> next = amount(part.kind == NodeKind::Divisor ? part.parts[0] : part, row);
    if (formula.kind == NodeKind::Min || formula.kind == NodeKind::Max) {
      if (next && (!total || (formula.kind == NodeKind::Min ? *next < *total : *next > *total))) total = next;
    } else if (!next || (part.kind == NodeKind::Divisor && *next == 0)) {
      return std::nullopt;
    } else if (!total) {
      total = formula.kind == NodeKind::Negative ? -*next : *next;
    } else {
      total = formula.kind == NodeKind::Sum    ? *total + *next
              : part.kind == NodeKind::Divisor ? *total / *next
                                               : *total * *next;
    }
  }
  return total;
}

std::optional<double> NaiveRules::result(const RuleNode& formula, std::size_t row) const {
  const std::optional<double> exact = amount(formula, row);
  return exact && !formula.isColumn() ? std::stod(fmt::format("{:.9f}", *exact)) : exact;
}

bool NaiveRules::competes(const RuleNode& top, std::size_t row) const {
  return weights_[row] && result(top.parts[1], row) && (top.column.empty() || value(top.column, row)) &&
         passes(top.parts[0], row);
}

bool NaiveRules::isAhead(const RuleNode& top, std::size_t rival, std::size_t row) const {
  for (const RuleNode& score : top.topScores()) {
    const std::optional<double> theirs = result(score, rival);
    const std::optional<double> ours = result(score, row);
    if (theirs == ours) continue;
    return !ours || (theirs && (top.comparison == Comparison::AtLeast ? theirs > ours : theirs < ours));
  }
  return false;
}

bool NaiveRules::isPlaced(const RuleNode& top, std::size_t row) const {
  if (!competes(top, row)) return false;
  double all = 0;
  double ahead = 0;
  for (std::size_t rival = 0; rival < weights_.size(); ++rival) {
    if (!competes(top, rival) || (!top.column.empty() && value(top.column, rival) != value(top.column, row))) continue;
    all += *weights_[rival];
    if (isAhead(top, rival, row)) ahead += *weights_[rival];
  }
  // The percentages have one decimal, and the weights are halves.
  const double places =
      top.percent ? std::max(1L, std::lround(top.number * 10) * std::lround(all * 2) / 2000) : top.number;
  return ahead + 1 <= places;
}

bool NaiveRules::passes(const RuleNode& test, std::size_t row) const {
  if (test.isJoin()) {
    const auto count = std::ranges::count_if(test.parts, [&](const RuleNode& part) { return passes(part, row); });
    return count >= (test.kind == NodeKind::All   ? std::ssize(test.parts)
                     : test.kind == NodeKind::Any ? 1
                                                  : test.number);
  }
  if (test.kind == NodeKind::Top) {
    if (!placed_.contains({&test, row})) placed_[{&test, row}] = isPlaced(test, row);
    return placed_[{&test, row}];
  }
  if (test.kind == NodeKind::Cutoff) {
    const std::optional<double> x = result(test.parts[0], row);
    const double cutoff = test.number;
    return x && std::array{*x >= cutoff, *x > cutoff, *x <= cutoff, *x < cutoff}[static_cast<int>(test.comparison)];
  }
  if (test.kind == NodeKind::Missing || test.kind == NodeKind::Present) {
    const RuleNode& part = test.parts[0];
    const bool known =
        part.isColumn() ? value(part.column, row) && cell(part.column, row) != "NA" : amount(part, row).has_value();
    return known == (test.kind == NodeKind::Present);
  }
  const std::optional<std::string> held = value(test.column, row);
  if (!held) return false;
  if (test.kind == NodeKind::Contains) return held->find(folded(test.values[0])) != std::string::npos;
  const bool listed =
      std::ranges::any_of(test.values, [&](const std::string& it) { return keyOf(test.column, it) == held; });
  return listed == (test.kind == NodeKind::In);
}

std::vector<std::uint8_t> NaiveRules::selected(const Rule& rule) const {
  const RuleNode tree = treeOf(rule);
  placed_.clear();
  std::vector<std::uint8_t> rows;
  rows.reserve(weights_.size());
  for (std::size_t row = 0; row < weights_.size(); ++row) rows.push_back(passes(tree, row) ? 1 : 0);
  return rows;
}

}  // namespace greenline
