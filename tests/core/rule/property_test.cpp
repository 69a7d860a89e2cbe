#include <fmt/format.h>
#include <gmock/gmock.h>

#include "core/distribution/sweep.h"
#include "core/pool/rule_details.h"
#include "core/rule/evaluate.h"
#include "core/rule/evaluator/rounding.h"
#include "core/rule/text/reading.h"
#include "core/table/load.h"
#include "tests/core/rule/naive_rules.h"

namespace greenline {
namespace {

Table tableOf(const RandomRules::Rows& rows) {
  return parseTable(RandomRules::csvOf(rows), "t", RandomRules::plainSource().options);
}

Request requestOn(bool weighted) {
  return {.pool = {.group = "group",
                   .focus = {"B"},
                   .scores = {"top", "2024"},
                   .lowerIsBetter = {"2024"},
                   .weight = weighted ? "weight" : ""}};
}

TEST(RandomRules, SelectWhatANaiveEvaluatorSelects) {
  int telling = 0;
  for (unsigned seed = 0; seed < 30; ++seed) {
    RandomRules random(seed);
    const RandomRules::Rows rows = random.rows(24);
    const Table table = tableOf(rows);
    for (int trial = 0; trial < 20; ++trial) {
      const Rule rule = random.rule(trial % 4);
      const Decisions decisions = decide(table, rule);
      ASSERT_EQ(decisions.selected, NaiveRules(rows).selected(rule)) << formatRule(rule);
      telling += decisions.counts.selected > 0 && decisions.counts.selected < 24 ? 1 : 0;
    }
  }
  EXPECT_GT(telling, 450);
}

TEST(RandomRules, ReadBackAsTheyWerePrinted) {
  RandomRules random(1);
  std::vector<std::string> columns = random.rows(0).front();
  // These could be taken for what a formula prints.
  columns.insert(columns.end(), {"top + top", "2", "0.6*top", "-top"});
  for (int trial = 0; trial < 1500; ++trial) {
    const Rule rule = random.rule(trial % 5);
    ASSERT_EQ(parseRule(formatRule(rule)), rule) << formatRule(rule);
    ASSERT_EQ(readRule(formatRule(rule), columns).rule, rule) << formatRule(rule);
    ASSERT_EQ(readRule(formatRuleFor(rule, columns), columns).rule, rule) << formatRule(rule);
  }
}

TEST(RandomRules, AreCountedOnAPoolAsByHand) {
  for (unsigned seed = 0; seed < 16; ++seed) {
    RandomRules random(seed);
    const RandomRules::Rows rows = random.rows(30);
    Request request = requestOn(seed % 2 == 0);
    if (seed % 3 == 0)
      request.pool.filters = {{"order", "North"}, {"order", "École"}, {"order", "ab"}, {"order", "a*"}};
    std::vector<std::optional<double>> weights;
    for (const auto& row : std::span(rows).subspan(1)) {
      const bool filteredOut = seed % 3 == 0 && row[6].empty();
      weights.push_back(filteredOut ? std::nullopt : std::optional(seed % 2 == 0 ? std::stod(row[8]) : 1));
    }
    const NaiveRules naive(rows, weights);
    const Pool pool = buildPool(tableOf(rows), request);
    for (int trial = 0; trial < 12; ++trial) {
      request.current = random.rule(trial % 3);
      const Rule rule = random.rule(trial % 4);
      const std::vector<std::uint8_t> now = naive.selected(request.current);
      const std::vector<std::uint8_t> then = naive.selected(rule);
      std::array<double, 3> expected{};
      for (std::size_t row = 0; row < then.size(); ++row) {
        const double weight = naive.cell("group", row).empty() ? 0 : weights[row].value_or(0) * then[row];
        expected = {expected[0] + weight, expected[1] + (naive.cell("group", row) == "B" ? weight : 0),
                    expected[2] + weight * now[row]};
      }
      const RuleFigures figures = measureRule(pool, request, rule);
      ASSERT_EQ((std::array{figures.selected, figures.focus, figures.kept}), expected) << formatRule(rule);
    }
  }
}

// With this many rows the pool has many blocks, and most are settled by their bounds alone.
TEST(RandomRules, SettleBlocksAsTheirRowsWould) {
  RandomRules random(2);
  RandomRules::Rows rows = random.rows(12000);
  // A block with a missing amount is never settled, so the other columns are copied from the two that order the pool.
  for (auto& row : std::span(rows).subspan(1)) std::tie(row[1], row[3]) = std::tuple(row[2], row[4]);
  const Table table = tableOf(rows);
  const Pool pool = buildPool(table, requestOn(false));
  ASSERT_GT(pool.blocks.size(), 100);
  for (int trial = 0; trial < 200; ++trial) {
    const Rule rule = random.rule(trial % 4);
    const std::vector<std::uint8_t> decided = decide(table, rule).selected;
    const Selection selection = selectionOf(pool, rule);
    double selected = 0;
    std::size_t differing = 0;
    for (std::size_t row = 0; row < pool.size(); ++row) {
      differing += selection[row] != decided[pool.sourceRows[row]] ? 1 : 0;
      selected += selection[row];
    }
    ASSERT_EQ(differing, 0) << formatRule(rule);
    ASSERT_EQ(measureRule(pool, requestOn(false), rule).selected, selected) << formatRule(rule);
  }
}

TEST(RandomRules, AreSweptAsEachRuleWouldBeCounted) {
  RandomRules random(3);
  const Request request = requestOn(true);
  const Pool pool = buildPool(tableOf(random.rows(200)), request);
  for (int trial = 0; trial < 60; ++trial) {
    const Rule rule = random.rule(1 + trial % 3);
    const std::size_t route = trial % routesOf(rule).size();
    ScoreAxis across = axisOf(pool.scores[0]);
    if (trial % 2 == 0) across.formula = random.formula(1);
    const SweepSpec spec{cutoffAxis(across, rule, {}, 4, route), cutoffAxis(axisOf(pool.scores[1]), rule, {}, 3, route),
                         rule};
    const Sweep sweep = sweepCutoffs(pool, spec);
    for (int cell = 0; cell < std::ssize(sweep.cells); ++cell) {
      const int width = spec.x.stops.count;
      const Rule moved = spec.y->applied(spec.x.applied(rule, cell % width), cell / width);
      ASSERT_EQ(sweep.cells[cell].selected, measureRule(pool, request, moved).selected) << formatRule(moved);
    }
  }
}

TEST(Rounding, AgreesWithPrintingNineDecimals) {
  std::mt19937 random(1);
  for (int trial = 0; trial < 20000; ++trial) {
    // Half of these lie on a half of the last decimal, as nearly as a double can.
    const double whole = std::floor(std::ldexp(static_cast<double>(random()), trial % 48 - 24));
    const double value = (trial % 3 == 0 ? -1 : 1) * (whole + (trial % 2 == 0 ? 0.5 : 0.37)) / 1e9;
    ASSERT_EQ(roundedResult(value), std::stod(fmt::format("{:.9f}", value))) << fmt::format("{}", value);
  }
}

}  // namespace

}  // namespace greenline
