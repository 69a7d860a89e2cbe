#include "core/request/edits.h"

#include <gmock/gmock.h>

namespace greenline {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

TEST(Edits, AScoreAndItsDirectionOutlastItsCondition) {
  Request request{.current = parseRule("rank <= 10")};
  setCurrentRule(request, parseRule("sat >= 1200"));
  EXPECT_THAT(request.pool.scores, ElementsAre("rank", "sat"));
  EXPECT_THAT(request.pool.lowerIsBetter, ElementsAre("rank"));
}

TEST(Edits, MovingACutoffDoesNotStartSearchingItsScore) {
  Request request{.pool = {.scores = {"gpa"}}, .current = parseRule("sat >= 1200")};
  setCurrentRule(request, parseRule("sat >= 1100"));
  EXPECT_THAT(request.pool.scores, ElementsAre("gpa"));
}

TEST(Edits, ADirectionTurnsTheCurrentRuleRound) {
  Request request{.current = parseRule("debt > 3")};
  setDirection(request, "DEBT", Direction::LowerIsBetter);
  EXPECT_EQ(formatRule(request.current), "debt <= 3");
}

TEST(Edits, ComparingEveryoneIsWrittenAsNoList) {
  const std::vector<std::string> groups{"a", "b", "c"};
  PoolSpec spec{.focus = {"a"}};
  setCompared(spec, "b", false, groups);
  EXPECT_THAT(spec.compare, ElementsAre("c"));
  setCompared(spec, "c", false, groups);
  EXPECT_THAT(spec.compare, ElementsAre("c"));
  setCompared(spec, "b", true, groups);
  EXPECT_THAT(spec.compare, IsEmpty());
}

TEST(Edits, LimitsGoWithWhatTheyLimit) {
  Request request{.pool = {.scores = {"sat", "gpa"}, .outcome = "passed"},
                  .limits = {.cutoffs = {{"sat", 10}, {"gpa", 0.05}}, .minOutcome = 0.9}};
  setSearched(request, "sat", false);
  setRole(request, &PoolSpec::outcome, "");
  EXPECT_EQ(request.limits, (Limits{.cutoffs = {{"gpa", 0.05}}}));
}

TEST(Edits, ANewGroupColumnForgetsWhatWasSaidOfTheOld) {
  Request request{.pool = {.group = "race", .focus = {"Black"}},
                  .goal = {.target = 0.33},
                  .limits = {.minImpactRatio = 0.8},
                  .checks = {.secondGroup = "sex"}};
  setRole(request, &PoolSpec::group, "Sex");
  EXPECT_EQ(request, (Request{.pool = {.group = "Sex"}, .limits = {.minImpactRatio = 0.8}}));
  setRole(request, &PoolSpec::group, "");
  EXPECT_EQ(request, Request());
}

}  // namespace
}  // namespace greenline
