#include <gmock/gmock.h>

#include "core/table/load.h"
#include "tests/support/scratch.h"
#include "tests/support/title_rates.h"

namespace greenline {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::Field;
using testing::HasSubstr;
using testing::ThrowsMessage;

const OccupationData& builtinTitles() {
  static const OccupationData data({});
  return data;
}

std::string takenFor(const std::string& text, const OccupationData& data = builtinTitles()) {
  return data.workforce.occupations()[data.occupationCalled(text)].name;
}

TEST(TitleSearch, ForgivesCasePluralsAndTypingErrors) {
  for (const char* text : {"software engineer", "SOFTWARE ENGINEERS", "sofware enginer", "15-1252", "15-1252.00"}) {
    EXPECT_EQ(takenFor(text), "Software developers") << text;
  }
  EXPECT_EQ(takenFor("Sr. Software Engineer II"), "Software developers");
  EXPECT_EQ(takenFor("fire fighter"), "Firefighters");
  EXPECT_EQ(takenFor("RN"), "Registered nurses");
  EXPECT_EQ(takenFor("r.n."), "Registered nurses");
  EXPECT_EQ(takenFor("trucker"), "Driver/sales workers and truck drivers");
  EXPECT_EQ(takenFor("computer progammer"), "Computer programmers");
  EXPECT_EQ(takenFor("actuary"), "Actuaries");
  EXPECT_EQ(takenFor("waitress"), "Waiters and waitresses");
  EXPECT_EQ(takenFor("data scientist"), "Other mathematical science occupations");
  EXPECT_EQ(builtinTitles().titles.search("registered nu").front().title, "Registered nurses");
}

TEST(TitleSearch, FindsEveryOccupationByItsNameAndEveryLeafByItsCode) {
  const OccupationData& data = builtinTitles();
  for (int index = 0; index < std::ssize(data.workforce.occupations()); ++index) {
    const Occupation& occupation = data.workforce.occupations()[index];
    const auto isIt = ElementsAre(Field(&TitleMatch::occupation, index));
    ASSERT_THAT(data.titles.meanings(occupation.name), isIt) << occupation.name;
    for (const int leaf : occupation.leaves) ASSERT_THAT(data.titles.meanings(data.hierarchy[leaf].code), isIt);
  }
}

TEST(TitleSearch, AnAmbiguousTitleListsTheChoices) {
  EXPECT_THAT([] { takenFor("nurse"); },
              ThrowsMessage<UsageError>(AllOf(HasSubstr("Registered nurses"), HasSubstr("Nurse practitioners"))));
  EXPECT_THAT([] { takenFor("15-1250"); }, ThrowsMessage<UsageError>(HasSubstr("Web developers (15-1254)")));
  EXPECT_THAT([] { takenFor("zzyzx"); }, ThrowsMessage<UsageError>(HasSubstr("No occupation")));
  EXPECT_THROW(takenFor("--"), UsageError);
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
        EXPECT_EQ(takenFor(before + title + after), name) << before << title << after;
    }
  }
}

TEST(TitleSearch, AsksRatherThanTakeANearSpellingOrALoneRole) {
  for (const char* text : {"Dam Tender", "Carpentaria", "Manager", "Senior Analyst", "Technician II"})
    EXPECT_FALSE(isSettled(builtinTitles().meaningsOf(text))) << text;
  for (const TitleMatch& match : builtinTitles().meaningsOf("Dam Tender"))
    EXPECT_NE(builtinTitles().workforce.occupations()[match.occupation].name, "Bartenders");
}

TEST(TitleSearch, WhatFollowsOfIsPartOfTheName) {
  EXPECT_EQ(takenFor("Doctor - Valley Clinic"), "Other physicians");
  EXPECT_THAT([] { takenFor("Doctor of Occupational Therapy"); },
              ThrowsMessage<UsageError>(HasSubstr("Occupational therapists")));
}

TEST(TitleSearch, KnowsTheCommonTitlesUnderTheirCodesOf2010) {
  const Scratch scratch;
  OccupationWork work;
  work.hierarchy.path =
      scratch.write("tree.csv", "code,title,parent\n11-9041,Engineering Managers,\n15-1132,Coders,\n");
  work.workforce.path = scratch.write("staff.csv", "occupation,soc_codes,pct_women\nCoders,15-1132,20\n");
  EXPECT_EQ(takenFor("software engineer", OccupationData(work)), "Coders");
}

TEST(TitleSearch, FindsFourInFivePostingsAndMistakesUnderOneInTwenty) {
  for (const std::string list : {"tuning_titles.csv", "held_out_titles.csv"}) {
    const Table table = loadTable({GREENLINE_SOURCE_DIR "/tests/core/occupations/fixtures/" + list});
    const TitleRates rates = ratesOfTitles(builtinTitles(), table);
    EXPECT_GE(rates.takenRight / rates.titles, 0.8) << list;
    EXPECT_LE(rates.takenWrong / rates.titles, 0.05) << list;
  }
}

TEST(TitleSearch, APastedPageOrOddBytesAreAnswered) {
  for (const std::string& text : {std::string(100'000, 'a'), std::string("or / - ( ) , $"), std::string("\xFF\xFE"),
                                  std::string("except"), std::string("of the and")})
    EXPECT_FALSE(isSettled(builtinTitles().meaningsOf(text))) << text.substr(0, 20);
}

}  // namespace
}  // namespace greenline
