#include "core/statistics/intervals.h"

#include <gmock/gmock.h>

#include "core/statistics/cohorts.h"
#include "core/statistics/fragility.h"
#include "core/statistics/planning.h"

#include "core/base/error.h"

namespace greenline {
namespace {

TEST(UniformInterval, IsWithinFourPointsAtThePapersSizeWhateverTheShare) {
  for (const double share : {0.0, 0.1, 0.19, 0.24, 0.5, 0.9, 1.0}) {
    const Range interval = uniformInterval(share, {50'000, 14'000}, {3, 3}, 0.95);
    EXPECT_TRUE(interval.contains(share));
    EXPECT_LT(share - interval.low, 0.04);
    EXPECT_LT(interval.high - share, 0.04);
  }
}

// With a share of 0 and everyone selected, both Chernoff bounds have a closed form.
TEST(UniformInterval, MatchesTheDerivation) {
  const double level = std::log(3 * 1000.0 * 1000.0 / 0.05);
  const double kept = std::exp(-level / 1000);
  const Range interval = uniformInterval(0, {1000, 1000}, {2, 2}, 0.95);
  EXPECT_EQ(interval.low, 0);
  EXPECT_NEAR(interval.high, 1 - kept + 2 / (1000 * kept), 1e-12);
}

TEST(UniformInterval, WidensWithConfidenceAndWithTheRulesSearched) {
  const auto low = [](RuleFamily family, double confidence) {
    return uniformInterval(0.3, {6000, 700}, family, confidence).low;
  };
  EXPECT_LT(low({3, 3}, 0.99), low({3, 3}, 0.95));
  EXPECT_LT(low({3, 3}, 0.95), low({3, 1}, 0.95));
  EXPECT_LT(low({3, 1}, 0.95), low({1, 1}, 0.95));
  EXPECT_EQ(low({3, 9}, 0.95), low({3, 3}, 0.95));
}

TEST(UniformInterval, SaysNothingOfOnePerson) {
  EXPECT_EQ(uniformInterval(1, {10, 1}, {1, 1}, 0.95), (Range{0, 1}));
}

// Newcombe (1998) gives 0.2553 to 0.3662 for 81 of 263.
TEST(OrdinaryInterval, IsWilsons) {
  const Range interval = ordinaryInterval(81.0 / 263, 263, 0.95);
  EXPECT_NEAR(interval.low, 0.2553, 5e-5);
  EXPECT_NEAR(interval.high, 0.3662, 5e-5);
}

TEST(Planning, GivesTheFewestRowsAtWhichEveryShareHasThePrecision) {
  const Plan plan{.scores = 3, .precision = 0.04, .selected = 0.28};
  const auto rows = static_cast<double>(drawsNeeded(plan));
  const auto reach = [](double share, double count) {
    const Range interval = uniformInterval(share, {count, 0.28 * count}, {3, 3}, 0.95);
    return std::max(share - interval.low, interval.high - share);
  };
  for (int percent = 0; percent <= 100; percent += 5) EXPECT_LE(reach(percent / 100.0, rows), 0.04);
  EXPECT_GT(reach(0.5, 0.99 * rows), 0.04);
}

TEST(Planning, CohortsAreFewerThanRowsButHoldMore) {
  const Plan rows{.scores = 2, .precision = 0.1, .selected = 0.1};
  Plan cohorts = rows;
  cohorts.cohortSize = 1;
  EXPECT_EQ(drawsNeeded(cohorts), drawsNeeded(rows));
  cohorts.cohortSize = 100;
  EXPECT_LT(drawsNeeded(cohorts), drawsNeeded(rows));
  EXPECT_GT(100 * drawsNeeded(cohorts), drawsNeeded(rows));
}

TEST(Planning, RefusesWhatIsOutOfRange) {
  EXPECT_THROW(drawsNeeded({.precision = 4}), UsageError);
  EXPECT_THROW(drawsNeeded({.precision = 1e-12}), UsageError);
  EXPECT_THROW(drawsNeeded({.selected = 0}), UsageError);
  EXPECT_THROW(drawsNeeded({.cohortSize = 0}), UsageError);
  EXPECT_GT(drawsNeeded({.selected = 1}), 0);
}

TEST(Cohorts, CountOnceEachAndEmptyOnesAreReported) {
  const CohortSummary summary =
      summariseCohorts({{"a", 1000, 100, 10}, {"b", 10, 2, 1}, {"c", 10, 0, 0}, {"d", 20, 10, 3}}, 1000, {1, 1}, 0.95);
  EXPECT_NEAR(*summary.meanShare, 0.3, 1e-12);
  EXPECT_EQ(summary.withoutSelected, 1);
  EXPECT_FALSE(summary.cohorts[2].share);
  EXPECT_FALSE(summary.informative);
  EXPECT_EQ(summary.interval, (Range{0, 1}));
  EXPECT_NEAR(summary.ordinaryInterval.high, 0.3 + 4.302653 * 0.2 / std::sqrt(3), 1e-6);
}

TEST(Fragility, FollowsTheRoomThatTheShareHas) {
  const auto outlook = [](double share, double selected, const char* measure = "close") {
    const Range interval = uniformInterval(share, {10 * selected, selected}, {2, 2}, 0.95);
    return fragilityOf(Goal({.measure = measure}, 0.24), share, selected, interval, 0.9).outlook;
  };
  EXPECT_EQ(outlook(0.18, 1000), Outlook::Misses);
  EXPECT_EQ(outlook(0.19, 1000), Outlook::Fragile);
  EXPECT_EQ(outlook(0.289, 1000), Outlook::Fragile);
  EXPECT_EQ(outlook(0.22, 1000), Outlook::Likely);
  EXPECT_EQ(outlook(0.22, 100'000), Outlook::Secure);
  EXPECT_EQ(outlook(1, 1000, "at-least"), Outlook::Secure);
}

}  // namespace
}  // namespace greenline
