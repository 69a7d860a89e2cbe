#include "core/model/search_pool.h"

#include <gmock/gmock.h>

#include "core/model/substitute_wording.h"
#include "core/occupations/substitutes.h"

namespace greenline {
namespace {

class WideningASearch : public testing::Test {
 protected:
  Substitutes answerFor(const std::string& occupation) const {
    return substituteOccupations(data, {.occupation = occupation});
  }

  const OccupationData data{OccupationWork()};
  const Substitutes developers = answerFor("Software developers");
  const std::string testers = "Software quality assurance analysts and testers";
};

// The figures are those of the BLS's table 11, in thousands.
TEST_F(WideningASearch, CountsEachOccupationOnceByItsWorkers) {
  const SearchPool pool =
      searchPoolOf(developers, {testers, testers, "Software developers", "Legislators", "No such job"});
  EXPECT_NEAR(*pool.share, (2254 * 0.203 + 72 * 0.506) / (2254 + 72), 1e-12);
  EXPECT_EQ(pool.workers, 1000 * (2254 + 72 + 18));
  EXPECT_THAT(searchPoolSentence(developers, pool), testing::AllOf(testing::HasSubstr("from 20.3% to 21.2% women"),
                                                                   testing::HasSubstr("leaves out Legislators")));
}

TEST_F(WideningASearch, TheBestAdditionIsTheBestOfAllThatAreNear) {
  for (const char* role : {"Software developers", "Carpenters", "Registered nurses", "Civil engineers"}) {
    const Substitutes answer = answerFor(role);
    double nearestToHalf = 1;
    for (const Candidate& other : answer.candidates) {
      if (other.catchAll || other.occupation.steps > 4) continue;
      nearestToHalf = std::min(nearestToHalf, std::abs(*searchPoolOf(answer, {other.name}).share - 0.5));
    }
    const std::vector<PoolAddition> best = searchPoolOf(answer, {}).bestAdditions;
    ASSERT_FALSE(best.empty()) << role;
    EXPECT_NEAR(std::abs(best.front().share - 0.5), nearestToHalf, 1e-12) << role;
  }
  EXPECT_EQ(searchPoolOf(developers, {}).bestAdditions.front().name, "Computer systems analysts");
  EXPECT_TRUE(searchPoolOf(answerFor(testers), {}).bestAdditions.empty());
}

TEST_F(WideningASearch, TheSearchStringQuotesEachTitleOnce) {
  SearchPool pool;
  pool.members.resize(2);
  pool.members[0].occupation.searchTitles = {"web developer", "\"Full\" stack\nOR"};
  pool.members[1].occupation.searchTitles = {"Web Developer", "designer"};
  EXPECT_EQ(pool.booleanSearch(), R"(("web developer" OR "Full stack OR" OR "designer"))");
}

TEST_F(WideningASearch, NearOccupationsAreOfferedThoughTheyMissTheTarget) {
  EXPECT_EQ(std::ranges::count(developers.listed, "Computer systems analysts", &Candidate::name), 0);
  EXPECT_EQ(std::ranges::count(developers.forReview(), "Computer systems analysts", &Candidate::name), 1);
}

TEST_F(WideningASearch, NoHeadlineNamesADistantOccupationOrACatchAll) {
  for (const Occupation& occupation : data.workforce.occupations()) {
    const Substitutes answer = answerFor(occupation.name);
    for (const Candidate& leading : answer.headliners()) {
      EXPECT_LT(leading.occupation.steps, 6) << occupation.name;
      EXPECT_FALSE(leading.catchAll) << occupation.name;
      EXPECT_GT(leading.diversity, answer.current.diversity) << occupation.name;
    }
  }
  const Substitutes pilots = answerFor("53-2011");
  EXPECT_THAT(cautionText(*pilots.find("Bus drivers, school")), testing::HasSubstr("distant"));
  EXPECT_THAT(headlineSentence(pilots), testing::Not(testing::HasSubstr("Bus drivers")));
}

TEST(Pins, StayWithTheirRole) {
  std::vector<std::string> pinned{"Roofers"};
  std::vector<ShelvedPins> shelved;
  exchangePins(pinned, shelved, "Carpenters", "Cooks");
  EXPECT_TRUE(pinned.empty());
  pinned = {"Bakers"};
  exchangePins(pinned, shelved, "Cooks", "Cooks");
  EXPECT_THAT(pinned, testing::ElementsAre("Bakers"));
  exchangePins(pinned, shelved, "Cooks", "Carpenters");
  EXPECT_THAT(pinned, testing::ElementsAre("Roofers"));
  EXPECT_THAT(shelved, testing::ElementsAre(ShelvedPins{"Cooks", {"Bakers"}}));
}

}  // namespace
}  // namespace greenline
