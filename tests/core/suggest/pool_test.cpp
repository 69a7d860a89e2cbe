#include <gmock/gmock.h>

#include "core/pool/figures.h"
#include "core/table/cells/contents.h"
#include "core/table/load.h"

namespace greenline {
namespace {

constexpr std::string_view kPeople =
    "sat,gpa,race,campus,w,passed\n"
    "1300,3.9,B,north,2,yes\n"
    "1250,,A,north,1,no\n"
    "1100,3.1,A,north,3,yes\n"
    "1400,3.5,C,north,1,yes\n"
    "1500,4.0,,north,1,no\n"
    "900,2.5,B,south,0.5,\n";

Request aboutPeople(std::string_view rule) {
  return {.pool = {.group = "race", .focus = {"B"}}, .current = parseRule(rule)};
}

void expectRefusal(const Request& request, const std::string& words, std::string_view table = kPeople) {
  EXPECT_THAT([&] { buildPool(parseTable(table), request); }, testing::ThrowsMessage<Error>(testing::HasSubstr(words)));
}

}  // namespace

TEST(Pool, AccountsForEveryRow) {
  Request request = aboutPeople("sat >= 1200");
  request.pool.compare = {"a"};
  request.pool.filters = {{"campus", "North"}};
  const Pool pool = buildPool(parseTable(kPeople), request);
  EXPECT_THAT(pool.rows, testing::FieldsAre(6, 3, 1, 1, 1));
  EXPECT_DOUBLE_EQ(goalOf(pool, request).target(), 1.0 / 3);
}

TEST(Pool, WeightsCountAndSayTheirKind) {
  Request request = aboutPeople("sat <= 1300");
  request.pool.weight = "w";
  const Pool pool = buildPool(parseTable(kPeople), request);
  EXPECT_EQ(pool.weightKind, WeightKind::Survey);
  EXPECT_EQ(pool.scores[0].direction, Direction::LowerIsBetter);
  EXPECT_EQ(measureCurrent(pool, request).selected, 6.5);
  EXPECT_EQ(measureCurrent(pool, request).focus, 2.5);
}

TEST(Pool, RefusesWhatItCannotAnswer) {
  expectRefusal(aboutPeople("race >= 1"), "cannot be a score");
  Request request = aboutPeople("sat >= 1200");
  request.pool.filters = {{"campus", "south"}};
  expectRefusal(request, "only one group");
  request.pool.filters = {{"campus", "suoth"}};
  expectRefusal(request, "Did you mean \"south\"");
  request.pool.filters = {};
  request.pool.weight = "w";
  expectRefusal(request, "line 3", "sat,race,w\n1,A,1\n2,B,-1\n");
  expectRefusal(request, "missing", "sat,race,w\n1,A,1\n2,B,\n");
  request.pool.probability = "gpa";
  expectRefusal(request, "between 0 and 1");
}

TEST(Figures, CountsThoseTurnedAwayOnlyForAMissingScore) {
  const Request request = aboutPeople("sat >= 1200 and gpa >= 3");
  const Pool pool = buildPool(parseTable(kPeople), request);
  EXPECT_THAT(missingScores(pool, request.current), testing::FieldsAre(1, testing::ElementsAre("gpa")));
  EXPECT_THAT(missingScores(pool, parseRule("sat >= 1200 and gpa >= 3.6")), testing::FieldsAre(1, testing::IsEmpty()));
  EXPECT_EQ(missingScores(pool, parseRule("sat >= 1300 and gpa >= 3")).turnedAway, 0);
}

TEST(Figures, SimilarityIsZeroOutsideTheSizeRange) {
  const Request request = aboutPeople("sat >= 1300");
  const Pool pool = buildPool(parseTable(kPeople), request);
  EXPECT_DOUBLE_EQ(measureRule(pool, request, parseRule("sat >= 1100")).similarity, 0.6);
  EXPECT_EQ(measureRule(pool, request, Rule()).similarity, 0);
  EXPECT_EQ(measureRule(pool, request, parseRule("sat > 1400")).share, std::nullopt);
  EXPECT_EQ(measureRule(pool, request, parseRule("sat < 1300")).kept, 0);
}

TEST(Figures, TheMeanOutcomeIsOverThoseWhoHaveOne) {
  Request request = aboutPeople("sat >= 0");
  request.pool.outcome = "passed";
  const Pool pool = buildPool(parseTable(kPeople), request);
  EXPECT_EQ(meanOutcome(pool, currentSelection(pool, request)), 0.75);
}

TEST(Pool, AnOutcomeOfYesAndNoMayHaveLabelsAndCodesForMissing) {
  Request request = aboutPeople("sat >= 0");
  request.pool.outcome = "passed";
  const auto meanIn = [&](const Table& table) {
    const Pool pool = buildPool(table, request);
    return meanOutcome(pool, currentSelection(pool, request));
  };
  const ReadOptions options{.missingCodes = {"pending", "9", "0"}};
  EXPECT_EQ(meanIn(parseTable("sat,race,passed\n1,A,yes\n2,B,pending\n3,A,NULL\n4,B,0\n", "t", options)), 0.5);

  Table::Contents survey = parseTable("sat,race,passed\n1,A,1\n2,B,2\n3,A,9\n4,B,2\n5,A,2\n", "t", options).contents();
  Column labelled = *survey.columns[2];
  labelled.labelOfCode = {{"1", "Yes"}, {"2", "No"}, {"9", "Refused"}};
  survey.columns[2] = std::make_shared<const Column>(labelled);
  EXPECT_EQ(meanIn(Table(std::make_shared<const Table::Contents>(survey))), 0.25);
}

TEST(Pool, PassesOnDoubtsAboutWeights) {
  Request request = aboutPeople("sat >= 0");
  request.pool.weight = "w";
  EXPECT_THAT(buildPool(parseTable("sat,race,w\n1,A,\"1,500\"\n2,B,\"2,250\"\n"), request).notices,
              testing::Contains(testing::HasSubstr("could be 1500 or 1.5")));
}

// The counts that Borgs et al. report for their three admissions rules.
TEST(Goal, GivesThePapersDiversities) {
  const Goal goal({.target = 0.24}, 0);
  EXPECT_NEAR(goal.diversity(1298.0 / (11484 + 1298)), 0.86, 0.005);
  EXPECT_NEAR(goal.diversity(5576.0 / (14582 + 5576)), 0.96, 0.005);
  EXPECT_NEAR(goal.diversity(3016.0 / (12802 + 3016)), 0.95, 0.005);
  EXPECT_TRUE(goal.isMetBy(goal.diversity(0.19)));
  EXPECT_FALSE(goal.isMetBy(goal.diversity(0.18999999)));
}

}  // namespace greenline
