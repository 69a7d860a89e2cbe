#include "core/rule/advice.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "core/base/format.h"
#include "core/base/text.h"
#include "core/rule/derive.h"
#include "core/rule/editing/routes.h"
#include "core/rule/evaluator/table_evaluator.h"
#include "core/rule/text/printer.h"
#include "core/table/cells/contents.h"

namespace greenline {
namespace {

// A ratio can pass 1 now and then, so this asks only that nine in ten stay under 2.
bool holdsFractions(const std::vector<double>& values) {
  const auto known = std::ranges::count_if(values, [](double value) { return !std::isnan(value); });
  return known > 0 && 10 * std::ranges::count_if(values, [](double value) { return std::abs(value) < 2; }) >= 9 * known;
}

// Returns whether the file writes the column with percent signs, in which case 2% is rightly 2.
bool isWrittenInPercent(const Table& table, const RuleNode& quantity) {
  if (!quantity.isColumn()) return false;
  const TextPool& entries = table.contents().columns[table.column(quantity.column)]->entries;
  for (std::size_t entry = 0; entry < entries.size(); ++entry) {
    if (entries[entry].find('%') != std::string_view::npos) return true;
  }
  return false;
}

std::vector<RuleAdvice> adviceOnPlaces(const Rule& rule, const DataSource& source,
                                       const std::vector<std::string>& lowerIsBetter) {
  std::vector<RuleAdvice> advice;
  const std::vector<Route> routes = routesOf(rule);
  for (std::size_t route = 0; route < routes.size(); ++route) {
    for (std::size_t place = 0; place < routes[route].size(); ++place) {
      RuleNode top = routes[route][place];
      if (top.kind != NodeKind::Top) continue;
      const std::string score = top.parts[1].isColumn() ? top.parts[1].column : "";
      if (top.comparison == Comparison::AtLeast && (findRank(source, score) || isListed(lowerIsBetter, score))) {
        top.comparison = Comparison::AtMost;
        advice.push_back(
            {fmt::format("\"top\" takes the highest values, but lower is better on {}. For the best, write: {}", score,
                         typedText(top)),
             withTestReplaced(rule, routes[route][place], top)});
      } else if (top.parts[0].isEveryone() && std::ranges::any_of(routes[route], &RuleNode::testsCells)) {
        std::vector<Route> mended = routes;
        mended[route] = {placesAmongTheRest(routes[route], place)};
        advice.push_back(
            {"Everyone competes for the places, and those who then fail another condition leave theirs empty. To "
             "fill the places, write: " +
                 typedText(mended[route].front()),
             ruleOfRoutes(mended)});
      }
    }
  }
  return advice;
}

}  // namespace

std::size_t columnMentioned(const Table& table, const ColumnMention& mention) {
  try {
    return table.column(mention.name);
  } catch (const DataError& error) {
    throw RuleDataError(error.what(), mention.place);
  }
}

StatedRule readRuleFor(const Table& table, std::string_view text) {
  StatedRule stated = readRule(text, table.columnNames());
  for (const ColumnMention& mention : stated.columns) columnMentioned(table, mention);
  return stated;
}

RuleNode topPercentLike(const RankColumn& rank, double percent) {
  return {.kind = NodeKind::Top,
          .parts = {RuleNode(), columnNode(rank.score)},
          .number = percent,
          .comparison = rank.lowerScoreIsBetter ? Comparison::AtMost : Comparison::AtLeast,
          .column = rank.within,
          .percent = true};
}

std::vector<RuleAdvice> adviceOn(const StatedRule& stated, const Table& table, const DataSource& source,
                                 const std::vector<std::string>& lowerIsBetter, const Monitor& monitor) {
  std::vector<RuleAdvice> advice;
  const auto offer = [&](const RuleNode& old, const RuleNode& better, const std::string& why) {
    advice.push_back({fmt::format("{} write: {}", why, typedText(better)), withTestReplaced(stated.rule, old, better)});
  };
  TableEvaluator evaluator(table, monitor);
  for (const RuleNode& cutoff : stated.percentCutoffs) {
    const RuleNode& quantity = cutoff.parts.front();
    if (cutoff.number == 0 || isWrittenInPercent(table, quantity) || !holdsFractions(evaluator.amounts(quantity)))
      continue;
    // Fifteen digits give 0.431 where dividing alone would give 0.43100000000000005.
    const double fraction = parseNumber(fmt::format("{:.15g}", cutoff.number / 100)).value_or(0);
    offer(cutoff, cutoffNode(quantity, cutoff.comparison, fraction),
          fmt::format("{0}% is read as {0}, but {1} looks like a fraction. For {0}% of the whole,",
                      formatNumber(cutoff.number), displayText(quantity)));
  }
  const RuleNode tree = treeOf(stated.rule);
  forEachCondition(tree, [&](const RuleNode& test) {
    const bool takesTheTop = test.kind == NodeKind::Cutoff && test.comparison == Comparison::AtMost &&
                             test.parts.front().isColumn() && test.number > 0 && test.number < 100;
    const RankColumn* rank = takesTheTop ? findRank(source, test.testedColumn()) : nullptr;
    if (rank == nullptr) return;
    offer(test, topPercentLike(*rank, test.number),
          fmt::format(
              "{} is rounded, so {} can take more than {}%, and nobody where there are few. For exactly that part,",
              rank->name, typedText(test), formatNumber(test.number)));
  });
  std::ranges::move(adviceOnPlaces(stated.rule, source, lowerIsBetter), std::back_inserter(advice));
  return advice;
}

}  // namespace greenline
