#include <gtest/gtest.h>

#include <cmath>
#include <functional>
#include <set>

#include "core/suggest/suggest.h"
#include "core/table/load.h"
#include "tests/core/suggest/brute_force.h"

namespace greenline {
namespace {

constexpr double kNoise = 1e-11;

std::vector<Count> frontierOf(const std::vector<Count>& candidates) {
  std::vector<Count> frontier;
  for (const Count& count : candidates) {
    if (frontier.empty() || count.diversity > frontier.back().diversity + kNoise) frontier.push_back(count);
  }
  return frontier;
}

void expectSameStanding(const RuleFigures& figures, const Count& count) {
  EXPECT_NEAR(figures.similarity, count.similarity, kNoise);
  EXPECT_NEAR(figures.diversity.value(), count.diversity, kNoise);
}

void expectTypedBack(const BruteForce& brute, const RuleFigures& figures) {
  SCOPED_TRACE(formatRule(figures.rule));
  const Rule typed = parseRule(formatRule(figures.rule));
  const Count count = brute.count(typed);
  EXPECT_TRUE(count.keepsToLimits);
  EXPECT_EQ(figures.selected, static_cast<double>(count.selected) / 1000);
  EXPECT_EQ(figures.focus, static_cast<double>(count.focus) / 1000);
  EXPECT_EQ(figures.kept, static_cast<double>(count.kept) / 1000);
  EXPECT_EQ(figures.changed, static_cast<double>(count.changed) / 1000);
  expectSameStanding(figures, count);
  for (const Condition& condition : typed.conditions) {
    const Count without = brute.count(typed.without(condition.score));
    EXPECT_TRUE(without.rows != count.rows || !without.keepsToLimits) << condition.score << " does nothing";
  }
}

void expectSuggestions(const BruteForce& brute, const std::vector<Count>& candidates, const ThresholdAnswer& answer) {
  const auto qualifies = [&](const Count& count) {
    return count.diversity >= brute.request.goal.minDiversity - kNoise;
  };
  const auto best = std::ranges::find_if(candidates, qualifies);
  ASSERT_EQ(answer.status, best == candidates.end() ? Status::Unreachable : Status::Optimal);
  ASSERT_EQ(answer.suggestions.empty(), best == candidates.end());
  if (best == candidates.end()) return;
  expectSameStanding(answer.suggestions[0], *best);

  std::set<std::vector<bool>> selections;
  for (const RuleFigures& suggestion : answer.suggestions) {
    expectTypedBack(brute, suggestion);
    EXPECT_TRUE(qualifies(brute.count(suggestion.rule)));
    EXPECT_TRUE(selections.insert(brute.count(suggestion.rule).rows).second);
  }
  const auto simple =
      std::ranges::find_if(candidates, [&](const Count& c) { return c.conditions <= 1 && qualifies(c); });
  if (simple == candidates.end()) return;
  EXPECT_TRUE(std::ranges::any_of(answer.suggestions, [&](const RuleFigures& suggestion) {
    return suggestion.rule.conditions.size() <= 1 && std::abs(suggestion.similarity - simple->similarity) < kNoise;
  })) << "the best one-condition rule is not suggested";
}

void expectExact(const BruteForce& brute, const ThresholdAnswer& answer) {
  const std::vector<Count> candidates = brute.candidates();
  expectSuggestions(brute, candidates, answer);
  const std::vector<Count> frontier = frontierOf(candidates);
  EXPECT_EQ(answer.frontierTolerance, 0);
  ASSERT_EQ(answer.frontier.size(), frontier.size());
  for (std::size_t i = 0; i < frontier.size(); ++i) {
    expectSameStanding(answer.frontier[i], frontier[i]);
    expectTypedBack(brute, answer.frontier[i]);
  }
  ASSERT_EQ(answer.closest.has_value(), answer.status == Status::Unreachable && !frontier.empty());
  if (answer.closest) expectSameStanding(*answer.closest, frontier.back());
}

using Twist = std::function<void(BruteForce&, std::mt19937&)>;

void weigh(BruteForce& brute, std::mt19937& random) {
  const int unit = between(random, 0, 1) == 0 ? 100 : 7;
  for (Applicant& applicant : brute.applicants) applicant.weightHundredths = unit * between(random, 1, 9);
  brute.request.pool.weight = "weight";
}

void limitCutoffs(BruteForce& brute, std::mt19937& random) {
  for (const std::string& score : brute.request.pool.scores) {
    CutoffLimit limit{score};
    const int step = between(random, 2, 9) * 5;
    const int low = between(random, -6, 2) * step;
    if (between(random, 0, 1) == 0) limit.step = step / 100.0;
    if (between(random, 0, 2) == 0) limit.range = Range{low / 100.0, (low + between(random, 0, 2) * 130) / 100.0};
    brute.request.limits.cutoffs.push_back(limit);
  }
}

const std::vector<std::pair<std::string, Twist>> kTwists = {
    {"Plain", [](BruteForce&, std::mt19937&) {}},
    {"Weights", weigh},
    {"Probabilities", [](BruteForce& b, std::mt19937&) { b.request.pool.probability = "probability"; }},
    {"Jaccard", [](BruteForce& b, std::mt19937&) { b.request.similarity = "jaccard"; }},
    {"AtLeast", [](BruteForce& b, std::mt19937&) { b.request.goal.measure = "at-least"; }},
    {"Seats",
     [](BruteForce& b, std::mt19937& r) {
       b.request.limits.seats = Range{1.0 * between(r, 0, 20), 1.0 * between(r, 20, 40)};
     }},
    {"MostConditions", [](BruteForce& b, std::mt19937& r) { b.request.limits.maxConditions = between(r, 1, 3); }},
    {"StepsAndRanges", limitCutoffs},
    {"ImpactRatio",
     [](BruteForce& b, std::mt19937& r) {
       b.request.limits.minImpactRatio = between(r, 4, 9) / 10.0;
       b.request.limits.exemptSmallGroups = between(r, 0, 1) == 0;
     }},
    {"OutcomeFloor",
     [](BruteForce& b, std::mt19937& r) {
       b.request.pool.outcome = "outcome";
       b.request.limits.minOutcome = between(r, 14, 21) / 10.0;
     }},
    {"CurrentColumn", [](BruteForce& b, std::mt19937&) { b.request.pool.currentColumn = "marked"; }},
    {"RuleOnAScoreNotSearched",
     [](BruteForce& b, std::mt19937&) {
       if (b.request.pool.scores.size() > 1) b.request.pool.scores.erase(b.request.pool.scores.begin());
     }},
};

// Grids of some thousands of rules, which is too many to be counted without branching.
BruteForce randomQuestion(std::mt19937& random, int round) {
  constexpr std::array<std::pair<int, int>, 6> kShapes{{{1, 40}, {2, 90}, {3, 18}, {4, 8}, {5, 4}, {7, 2}}};
  const auto [scores, values] = kShapes[round % kShapes.size()];
  return {random, scores, values, between(random, 30, 110)};
}

// Counts what became of the random questions, so that a test cannot pass by skipping them.
struct Coverage {
  int asked = 0;
  int checked = 0;
  int withSuggestion = 0;

  void expectMostChecked() const {
    EXPECT_GE(4 * checked, 3 * asked) << "The current rule selected nobody too often.";
    EXPECT_GT(withSuggestion, 0) << "No question had a rule that qualified.";
  }
};

void checkQuestion(const BruteForce& brute, Coverage& coverage) {
  ++coverage.asked;
  const Pool pool = buildPool(parseTable(brute.csv()), brute.request);
  if (measureCurrent(pool, brute.request).selected == 0) return;
  Request request = brute.request;
  request.effort.threads = 3;
  const ThresholdAnswer answer = suggestRules(pool, request);
  expectExact(brute, answer);
  ++coverage.checked;
  coverage.withSuggestion += answer.suggestions.empty() ? 0 : 1;
  request.effort.threads = 1;
  const ThresholdAnswer again = suggestRules(pool, request);
  EXPECT_TRUE(answer.suggestions == again.suggestions && answer.frontier == again.frontier &&
              answer.closest == again.closest);
}

int rounds() {
  const char* wanted = std::getenv("GREENLINE_PROPERTY_ROUNDS");
  return wanted != nullptr ? std::stoi(wanted) : 12;
}

class AgreesWithBruteForce : public testing::TestWithParam<std::size_t> {};

}  // namespace

TEST_P(AgreesWithBruteForce, OnOptimumAndFrontier) {
  Coverage coverage;
  for (int round = 0; round < rounds() && !HasFailure(); ++round) {
    SCOPED_TRACE(round);
    std::mt19937 random(1000 * round + GetParam());
    BruteForce brute = randomQuestion(random, round);
    kTwists[GetParam()].second(brute, random);
    checkQuestion(brute, coverage);
  }
  coverage.expectMostChecked();
}

INSTANTIATE_TEST_SUITE_P(Search, AgreesWithBruteForce, testing::Range<std::size_t>(0, kTwists.size()),
                         [](const auto& twist) { return kTwists[twist.param].first; });

TEST(Search, AgreesWithBruteForceOnMixedLimits) {
  Coverage coverage;
  for (int round = 0; round < 4 * rounds() && !HasFailure(); ++round) {
    SCOPED_TRACE(round);
    std::mt19937 random(round);
    BruteForce brute = randomQuestion(random, round);
    for (const auto& [name, twist] : kTwists) {
      if (between(random, 0, 2) == 0 && (name != "RuleOnAScoreNotSearched" || brute.request.limits.cutoffs.empty()))
        twist(brute, random);
    }
    checkQuestion(brute, coverage);
  }
  coverage.expectMostChecked();
}

}  // namespace greenline
