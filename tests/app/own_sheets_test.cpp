#include <gmock/gmock.h>

#include "tests/app/run_command.h"
#include "tests/support/scratch.h"

namespace greenline {
namespace {

using testing::AllOf;
using testing::HasSubstr;

class OwnSheets : public testing::Test {
 protected:
  Words query(const std::string& results) const {
    return {"queries", "boss", "--results", scratch.write("results.csv", results)};
  }
  Words related(const char* name, const std::string& content) const {
    return Words{"queries", "doctor", "--related", scratch.write(name, content)};
  }
  Words workforce(const std::string& content) const {
    return {"occupations", "15-1252", "--workforce", scratch.write("staff.csv", content)};
  }
  static double shareOf(const Words& words) { return commandJson(words)["current"]["share"]; }
  static Words positionsOf(const Words& words) {
    const nlohmann::json answer = commandJson(words);
    Words entries;
    for (const auto& entry : answer["alternatives"])
      entries.push_back(entry["position"].dump() + " " + entry["name"].get<std::string>());
    return entries;
  }

  Scratch scratch;
};

const std::string kAudit =
    "query,rank,label\nboss,1,woman\nboss,2,man\nboss,3,Women\nboss,4,no person\nboss,5,female\nchief,1,men\n";

TEST_F(OwnSheets, WomanAndWomenAreOneLabel) {
  for (const Words& focus : {Words{}, Words{"--focus", "woman"}, Words{"--focus", "women"}})
    EXPECT_EQ(shareOf(query(kAudit) + focus), 2 / 5.0);
  EXPECT_THAT(runCommand(query(kAudit)).err, AllOf(HasSubstr("count as one label"), HasSubstr("--leave-out")));
}

TEST_F(OwnSheets, LabelsAreMergedAndLeftOutAndTheSourcesSaySo) {
  const Words words = query(kAudit) + Words{"--merge-label", "Female", "women", "--leave-out", "no person"};
  const auto answer = commandJson(words);
  EXPECT_EQ(answer["current"]["share"], 3 / 4.0);
  EXPECT_EQ(answer["current"]["results"], 4);
  EXPECT_EQ(answer["sources"].back(), "Labels: \"Female\" counts as \"women\"; \"no person\" is left out.");
  EXPECT_THAT(runCommand(query(kAudit) + Words{"--leave-out", "dog"}).err, HasSubstr("no label \"dog\""));
  EXPECT_EQ(runCommand(words + Words{"--leave-out", "female"}).status, 2);
}

TEST_F(OwnSheets, AResultThatIsLeftOutTakesNoneOfTheFiftyPlaces) {
  std::string results = "query,rank,label\n";
  for (int rank = 1; rank <= 80; ++rank)
    results += "boss," + std::to_string(rank) + (rank <= 20 ? ",logo\n" : rank <= 60 ? ",man\n" : ",woman\n");
  EXPECT_EQ(shareOf(query(results) + Words{"--leave-out", "logo"}), 10 / 50.0);
}

TEST_F(OwnSheets, CountsThatAreLeftOutComeOffTheTotal) {
  const Words totals = query("query,results,women,girls,no person\nboss,50,8,2,10\n");
  EXPECT_EQ(shareOf(totals + Words{"--leave-out", "no person", "--merge-label", "girls", "women"}), 10 / 40.0);
  const CommandResult overlapping =
      runCommand(query("query,results,women,adults\nboss,50,30,45\n") + Words{"--leave-out", "adults"});
  EXPECT_EQ(overlapping.status, 1);
  EXPECT_THAT(overlapping.err, HasSubstr("more than its results"));
}

TEST_F(OwnSheets, TheIntervalIsWilsons) {
  // Newcombe (1998), Statistics in Medicine 17, table II, gives 0.2553 to 0.3662 for 81 of 263.
  const auto interval = commandJson(query("query,results,women\nboss,263,81\n"))["current"]["interval"];
  EXPECT_NEAR(interval[0], 0.2553, 5e-5);
  EXPECT_NEAR(interval[1], 0.3662, 5e-5);
}

TEST_F(OwnSheets, QueriesWithNoRelatedListAreComparedWithEachOther) {
  const auto answer = commandJson(query("query,results,women\nboss,50,5\nleader,40,12\nfounder,20,10\nghost,0,0\n"));
  ASSERT_EQ(answer["unranked"].size(), 2U);
  EXPECT_EQ(answer["unranked"][0]["name"], "founder");
  EXPECT_TRUE(answer["unranked"][0]["similarity"].is_null());
  EXPECT_TRUE(answer["suggestions"].empty());
  EXPECT_TRUE(commandJson({"queries", "doctor"})["unranked"].empty());
}

TEST_F(OwnSheets, RelatedSearchesMayBeAPlainList) {
  const Words expected{"1 nurse", "3 chemist", "2 doctor, female"};
  EXPECT_EQ(positionsOf(related("list.txt", "\xEF\xBB\xBFnurse\r\ndoctor, female\r\n\r\nchemist\r\n")), expected);
  EXPECT_EQ(positionsOf(related("list.csv", "Related searches\nnurse\n\"doctor, female\"\nchemist\n")), expected);
  EXPECT_EQ(positionsOf(related("one.txt", "bus driver")), Words{"1 bus driver"});
  EXPECT_EQ(positionsOf(related("table.txt", "query,position,related_query\ndoctor,1,nurse\n")), Words{"1 nurse"});
}

TEST_F(OwnSheets, ASuggestedSearchIsItsQueryNotTheWordOnItsChip) {
  EXPECT_EQ(positionsOf(related("reply.json", R"({"suggested_searches":[{"name":"Night","q":"night doctor"}]})")),
            Words{"1 night doctor"});
}

TEST_F(OwnSheets, HeadingsOfResultsAreMatched) {
  const Words own = query("Search term,Pos,Gender\nboss,1,woman\nboss,2,man\n");
  EXPECT_THAT(runCommand(own).err, HasSubstr("match the columns (--results-column)"));
  EXPECT_EQ(shareOf(own + Words{"--results-column", "query=search term", "--results-column", "rank=Pos",
                                "--results-column", "label = Gender"}),
            0.5);
  EXPECT_EQ(runCommand(own + Words{"--results-column", "Gender"}).status, 2);
  EXPECT_EQ(runCommand({"queries", "doctor", "--results-column", "label=Gender"}).status, 2);
  EXPECT_THAT(runCommand(own + Words{"--results-column", "label=Sex"}).err, HasSubstr("\"Sex\""));
}

TEST_F(OwnSheets, AWorkforceMayGivePercentagesFractionsOrCounts) {
  const Words own = workforce("Job,SOC,Headcount,Women,Part,% F\nDeveloper,15-1252,80,20,0.25,25%\n") +
                    Words{"--workforce-column", "occupation=Job",     "--workforce-column", "soc_codes=SOC",
                          "--workforce-column", "employed=Headcount", "--workforce-column"};
  for (const char* match : {"count_women=Women", "share_women=Part", "pct_women=% F"})
    EXPECT_EQ(shareOf(own + Words{match}), 0.25) << match;
  EXPECT_THAT(runCommand(own + Words{"share_women=Women"}).err, AllOf(HasSubstr("line 2"), HasSubstr("more than 1")));
}

TEST_F(OwnSheets, BesidePercentagesAColumnCalledShareIsNoGroup) {
  EXPECT_EQ(shareOf(workforce("occupation,soc_codes,pct_women,Share of total\nDeveloper,15-1252,30,most\n")), 0.3);
}

TEST_F(OwnSheets, HeadingsOfTitlesAreMatched) {
  const Words own{"occupations", "code wrangler", "--titles",
                  scratch.write("t.csv", "Ad,Job no\nCode Wrangler,15-1252\n")};
  EXPECT_THAT(runCommand(own).err, HasSubstr("--titles-column"));
  EXPECT_EQ(
      commandJson(own + Words{"--titles-column", "title=Ad", "--titles-column", "soc_code=Job no"})["current"]["name"],
      "Software developers");
}

}  // namespace
}  // namespace greenline
