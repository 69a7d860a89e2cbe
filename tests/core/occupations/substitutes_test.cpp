#include "core/occupations/substitutes.h"

#include <gmock/gmock.h>

#include "core/model/substitute_wording.h"
#include "core/table/load.h"
#include "tests/core/occupations/national.h"
#include "tests/support/scratch.h"

namespace greenline {
namespace {

using testing::AllOf;
using testing::Contains;
using testing::Each;
using testing::ElementsAre;
using testing::Field;
using testing::HasSubstr;
using testing::ThrowsMessage;

OccupationRequest requestFor(const std::string& occupation) {
  OccupationRequest request;
  request.occupation = occupation;
  return request;
}

auto named(const std::string& name) {
  return Field(&Candidate::name, name);
}

OccupationData company(const std::string& rows, const std::string& titles = {}) {
  const Scratch scratch;
  OccupationWork work;
  work.hierarchy.path =
      scratch.write("tree.csv",
                    "code,title,parent\neng,Engineering,\ne1,Backend,eng\ne2,Reliability,eng\ne3,Embedded,eng\n"
                    "ops,Operations,\no1,Help desk,ops\no2,Recruiting,ops\n");
  work.workforce.path = scratch.write("staff.csv", "occupation,soc_codes,employed,pct_women,moe_women\n" + rows);
  if (!titles.empty()) work.titles.path = scratch.write("titles.csv", titles);
  return OccupationData(work);
}

const std::string kStaff = "Backend engineer,e1,400,15,2\nSupport engineer,o1;e2,200,46,6\nRecruiter,o2,100,50,\n";

TEST(Occupations, FindsASubstituteForProgrammers) {
  const Substitutes answer = substituteOccupations(national(), {});
  EXPECT_EQ(answer.current.name, "Computer programmers");
  EXPECT_NEAR(*answer.current.diversity, 0.685, 1e-12);
  EXPECT_EQ(answer.suggestions.front().name, "Software quality assurance analysts and testers");
  EXPECT_EQ(answer.suggestions.front().similarity, 0.75);
  EXPECT_TRUE(answer.suggestions.front().noisy);
  EXPECT_EQ(pathToSubstitute(national(), answer, answer.suggestions.front().name).size(), 3U);
}

TEST(Occupations, UnrelatedOnesAreOnTheFrontierButNeverClosest) {
  const Substitutes answer = substituteOccupations(national(), {"Civil engineers", "Black", {0.13, 0.98}, {}});
  EXPECT_EQ(answer.status, Status::Unreachable);
  EXPECT_EQ(answer.frontier.back().similarity, 0);
  EXPECT_THAT(*answer.closest, named("Other engineering technologists and technicians, except drafters"));
  EXPECT_TRUE(answer.closest->catchAll);
  EXPECT_THAT(answer.listed, AllOf(Contains(*answer.closest), Each(Field(&Candidate::unrelated, false))));
}

TEST(Occupations, TheDefaultTargetIsTheShareOfTheWorkforce) {
  double workers = 0, hispanic = 0;
  const Table table = loadTable({.path = {}, .sample = "workforce_cps.csv", .options = {}, .ranks = {}});
  for (std::size_t row = 0; row < table.rowCount(); ++row) {
    const std::string share(table.cell(row, table.column("pct_hispanic")));
    if (share.empty()) continue;
    const double employed = std::stod(std::string(table.cell(row, table.column("employed_thousands"))));
    workers += employed;
    hispanic += employed * std::stod(share) / 100;
  }
  EXPECT_NEAR(substituteOccupations(national(), {"Cooks", "hispanic", {}, {}}).goal.target(), hispanic / workers,
              1e-12);
  EXPECT_EQ(national().workforce.total(Hierarchy::kRoot, 0).workers, 163'493'000);
}

TEST(Occupations, OneWithNoFigureIsNeverRankedButIsAStartingPoint) {
  const Substitutes answer = substituteOccupations(national(), requestFor("Legislators"));
  EXPECT_EQ(shareText(answer, answer.current), "withheld");
  EXPECT_FALSE(answer.suggestions.empty());
  EXPECT_THAT(answer.frontier, testing::Not(Contains(named("Legislators"))));

  const Substitutes military = substituteOccupations(national(), requestFor("55-3016"));
  EXPECT_EQ(shareText(military, military.current), "no figure");
  EXPECT_EQ(military.status, Status::Unreachable);
  EXPECT_FALSE(military.closest);
}

TEST(Occupations, LimitsLeaveOutCandidatesButNotPinnedOnes) {
  const OccupationData data = company(kStaff);
  OccupationRequest request = requestFor("Backend engineer");
  request.minWorkers = 201;
  EXPECT_TRUE(substituteOccupations(data, request).suggestions.empty());
  request.minWorkers = 200;
  request.greatestDistance = 2;
  const Substitutes answer = substituteOccupations(data, request);
  EXPECT_THAT(answer.frontier, ElementsAre(named("Backend engineer"), named("Support engineer")));
  EXPECT_THAT(answer.comparison({"gone", "Recruiter"}), ElementsAre(named("Backend engineer"), named("Recruiter")));
  EXPECT_EQ(shareText(answer, answer.featured()), "46.0% ± 6.0");
}

TEST(Occupations, AGroupCountsEachRowOnce) {
  const OccupationData data = company("Backend engineer,e1,400,15,\nSupport,ops;e2,200,45,\nFirmware,e3,10,,\n");
  const auto figures = figuresOfEntries(data, substituteOccupations(data, requestFor("e1")));
  const auto at = [&](const char* code) { return figures[*data.hierarchy.find(code)]; };
  EXPECT_EQ(figures[Hierarchy::kRoot].workers, 610);
  EXPECT_EQ(at("ops").workers, 200);
  EXPECT_NEAR(*at("eng").share, (400 * 0.15 + 200 * 0.45) / 600, 1e-12);
  EXPECT_TRUE(at("o1").shared);
  EXPECT_FALSE(at("e1").shared);
  EXPECT_TRUE(at("e3").hasRow && !at("e3").share);
  EXPECT_THAT((std::vector{at("eng").distance, at("e2").distance, at("ops").distance}), ElementsAre(0, 2, 4));
}

TEST(Occupations, ATitleUsedTwiceGainsItsCode) {
  const OccupationData data = company("Manager,e1,5,20,\nManager,o1,5,50,\n");
  EXPECT_EQ(meaningOf("o1", data), "Manager (o1)");
  EXPECT_THROW(meaningOf("manager", data), UsageError);
}

TEST(Occupations, RefusesFaultsInTheWorkforceWithTheirLine) {
  for (const char* row : {"X,e9,1,10,\n", "X,e3,1,140,\n", "X,e3,-1,10,\n", "X,,1,10,\n", "Recruiter,o2,1,10,\n"}) {
    EXPECT_THAT([&] { company(kStaff + row); }, ThrowsMessage<DataError>(HasSubstr("staff.csv, line 5"))) << row;
  }
  const OccupationRequest martians{"Cooks", "martian", {}, {}};
  EXPECT_THAT([&] { substituteOccupations(national(), martians); }, ThrowsMessage<DataError>(HasSubstr("\"Asian\"")));
}

TEST(TitleSearch, TakesTheHeadingsOfTheDirectMatchFile) {
  const OccupationData data = company(
      kStaff, "2018 SOC Code,2018 SOC Title,2018 SOC Direct Match Title\no2,Recruiting,Headhunter\nzz,None,Wizard\n");
  EXPECT_EQ(meaningOf("headhunters", data), "Recruiter");
  EXPECT_THAT(data.notices, Contains(HasSubstr("1 of 2 titles")));
}

}  // namespace
}  // namespace greenline
