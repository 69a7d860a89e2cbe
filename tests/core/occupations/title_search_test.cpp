#include <gmock/gmock.h>

#include "core/table/load.h"
#include "tests/core/occupations/national.h"
#include "tests/support/scratch.h"
#include "tests/support/title_rates.h"

namespace greenline {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::Field;
using testing::HasSubstr;
using testing::ThrowsMessage;

TEST(TitleSearch, ForgivesCasePluralsAndTypingErrors) {
  for (const char* text : {"software engineer", "SOFTWARE ENGINEERS", "sofware enginer", "15-1252", "15-1252.00"}) {
    EXPECT_EQ(meaningOf(text), "Software developers") << text;
  }
  EXPECT_EQ(meaningOf("Sr. Software Engineer II"), "Software developers");
  EXPECT_EQ(meaningOf("fire fighter"), "Firefighters");
  EXPECT_EQ(meaningOf("RN"), "Registered nurses");
  EXPECT_EQ(meaningOf("r.n."), "Registered nurses");
  EXPECT_EQ(meaningOf("trucker"), "Driver/sales workers and truck drivers");
  EXPECT_EQ(meaningOf("computer progammer"), "Computer programmers");
  EXPECT_EQ(meaningOf("actuary"), "Actuaries");
  EXPECT_EQ(meaningOf("waitress"), "Waiters and waitresses");
  EXPECT_EQ(meaningOf("data scientist"), "Other mathematical science occupations");
  EXPECT_EQ(national().titles.search("registered nu").front().title, "Registered nurses");
}

TEST(TitleSearch, FindsEveryOccupationByItsNameAndEveryLeafByItsCode) {
  const OccupationData& data = national();
  for (int index = 0; index < std::ssize(data.workforce.occupations()); ++index) {
    const Occupation& occupation = data.workforce.occupations()[index];
    const auto isIt = ElementsAre(Field(&TitleMatch::occupation, index));
    ASSERT_THAT(data.titles.meanings(occupation.name), isIt) << occupation.name;
    for (const int leaf : occupation.leaves) ASSERT_THAT(data.titles.meanings(data.hierarchy[leaf].code), isIt);
  }
}

TEST(TitleSearch, AnAmbiguousTitleListsTheChoices) {
  EXPECT_THAT([] { meaningOf("nurse"); },
              ThrowsMessage<UsageError>(AllOf(HasSubstr("Registered nurses"), HasSubstr("Nurse practitioners"))));
  EXPECT_THAT([] { meaningOf("15-1250"); }, ThrowsMessage<UsageError>(HasSubstr("Web developers (15-1254)")));
  EXPECT_THAT([] { meaningOf("zzyzx"); }, ThrowsMessage<UsageError>(HasSubstr("No occupation")));
  EXPECT_THROW(meaningOf("--"), UsageError);
}

TEST(TitleSearch, PassesOverSeniorityShiftsPlacesAndPay) {
  const std::vector<std::pair<std::string, std::string>> jobs{{"Plumber", "Plumbers, pipefitters, and steamfitters"},
                                                              {"Dental Assistant", "Dental assistants"},
                                                              {"Payroll Specialist", "Payroll and timekeeping clerks"},
                                                              {"Welder", "Welding, soldering, and brazing workers"}};
  for (const auto& [title, name] : jobs) {
    for (const char* before : {"", "Apprentice ", "Certified ", "Sr. ", "Part-Time ", "NOW HIRING: "}) {
      for (const char* after :
           {"", " II", " - Hybrid", " (2nd Shift)", " - College Park, MD", " | $25/hr", " - 12 Hr Nights"})
        EXPECT_EQ(meaningOf(before + title + after), name) << before << title << after;
    }
  }
}

TEST(TitleSearch, AsksRatherThanTakeANearSpellingOrALoneRole) {
  for (const char* text : {"Dam Tender", "Carpentaria", "Manager", "Senior Analyst", "Technician II"})
    EXPECT_FALSE(isSettled(national().meaningsOf(text))) << text;
  for (const TitleMatch& match : national().meaningsOf("Dam Tender"))
    EXPECT_NE(national().workforce.occupations()[match.occupation].name, "Bartenders");
}

TEST(TitleSearch, WhatFollowsOfIsPartOfTheName) {
  EXPECT_EQ(meaningOf("Doctor - Valley Clinic"), "Other physicians");
  EXPECT_THAT([] { meaningOf("Doctor of Occupational Therapy"); },
              ThrowsMessage<UsageError>(HasSubstr("Occupational therapists")));
}

TEST(TitleSearch, KnowsTheCommonTitlesUnderTheirCodesOf2010) {
  const Scratch scratch;
  OccupationWork work;
  work.hierarchy.path =
      scratch.write("tree.csv", "code,title,parent\n11-9041,Engineering Managers,\n15-1132,Coders,\n");
  work.workforce.path = scratch.write("staff.csv", "occupation,soc_codes,pct_women\nCoders,15-1132,20\n");
  EXPECT_EQ(meaningOf("software engineer", OccupationData(work)), "Coders");
}

TEST(TitleSearch, FindsFourInFivePostingsAndMistakesUnderOneInTwenty) {
  for (const std::string list : {"tuning_titles.csv", "held_out_titles.csv"}) {
    const Table table = loadTable({GREENLINE_SOURCE_DIR "/tests/core/occupations/fixtures/" + list});
    const TitleRates rates = ratesOfTitles(national(), table);
    EXPECT_GE(rates.takenRight / rates.titles, 0.8) << list;
    EXPECT_LE(rates.takenWrong / rates.titles, 0.05) << list;
  }
}

TEST(TitleSearch, APastedPageOrOddBytesAreAnswered) {
  for (const std::string& text : {std::string(100'000, 'a'), std::string("or / - ( ) , $"), std::string("\xFF\xFE"),
                                  std::string("except"), std::string("of the and")})
    EXPECT_FALSE(isSettled(national().meaningsOf(text))) << text.substr(0, 20);
}

}  // namespace
}  // namespace greenline
