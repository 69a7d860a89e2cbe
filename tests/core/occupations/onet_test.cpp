#include <gmock/gmock.h>

#include "core/model/occupation_wording.h"
#include "core/model/substitute_wording.h"
#include "core/occupations/onet/onet_files.h"
#include "core/occupations/substitutes.h"
#include "core/table/load.h"
#include "tests/support/small_onet.h"

namespace greenline {
namespace {

class WithOnet : public testing::Test {
 protected:
  void SetUp() override {
    work.onet.path = writeFolder(scratch, "onet", smallOnet());
    work.request.occupation = "Software developers";
  }

  OccupationDetail detailOf(const std::string& name) const {
    return substituteOccupations(work).findAny(name)->occupation;
  }

  std::string refusal() const {
    try {
      substituteOccupations(work);
    } catch (const Error& error) {
      return error.what();
    }
    return "accepted";
  }

  Scratch scratch;
  OccupationWork work;
};

std::string asWorkbook(const std::string& text) {
  const Table table = parseTable(text, "table", {.separator = '\t'});
  std::vector<std::vector<std::string>> rows{table.columnNames()};
  for (std::size_t row = 0; row < table.rowCount(); ++row) {
    rows.emplace_back();
    for (std::size_t column = 0; column < rows.front().size(); ++column)
      rows.back().emplace_back(table.cell(row, column));
  }
  return zipOf(workbookParts({{"Sheet", rowsXmlOf(rows)}}));
}

TEST_F(WithOnet, OnlyWhatOnetRelatesIsHeadlinedHoweverFarItIs) {
  const ZipParts related{{"Related Occupations.txt",
                          "O*NET-SOC Code\tRelated O*NET-SOC Code\tIndex\n11-9021.00\t17-2051.00\t1\n"
                          "11-9051.00\t11-9081.00\t1\n"}};
  work.onet.path = writeFolder(scratch, "builders", related);
  work.request.occupation = "Construction managers";
  const Substitutes answer = substituteOccupations(work);
  const Candidate& engineers = *answer.find("Civil engineers");
  EXPECT_TRUE(isPlausible(engineers));
  EXPECT_EQ(verdictText(answer, engineers), "More diverse");
  EXPECT_THAT(answer.nearest, testing::Contains(engineers));
  EXPECT_FALSE(isPlausible(*answer.find("Food service managers")));
  EXPECT_EQ(cautionText(*answer.find("Food service managers")), "unrelated in O*NET");
  // O*NET has no list for these, so it says nothing against them.
  EXPECT_TRUE(isPlausible(*answer.find("Lodging managers")));
}

TEST_F(WithOnet, ARareJobASpecialityOrFarLessPreparationMakesNoSubstitute) {
  const ZipParts tables{
      {"Alternate Titles.txt",
       "O*NET-SOC Code\tAlternate Title\n13-1071.00\tA\n13-1071.00\tB\n13-1071.00\tC\n13-1074.00\tD\n"},
      {"Job Zones.txt", "O*NET-SOC Code\tJob Zone\n13-1071.00\t4\n13-1074.00\t1\n43-9061.00\t2\n13-1151.00\t3\n"},
      {"Related Occupations.txt",
       "O*NET-SOC Code\tRelated O*NET-SOC Code\tIndex\n13-1071.00\t13-1151.00\t1\n13-1071.00\t43-9061.00\t2\n"
       "13-1071.00\t15-1211.01\t3\n13-1074.00\t51-1011.00\t1\n"}};
  work.onet.path = writeFolder(scratch, "recruiters", tables);
  work.request.occupation = "Human resources workers";
  EXPECT_EQ(detailOf("Human resources workers").jobZone, 4);
  EXPECT_EQ(detailOf("Training and development specialists").doubt, Doubt::None);
  EXPECT_EQ(detailOf("Office clerks, general").doubt, Doubt::FarLessPreparation);
  EXPECT_EQ(detailOf("Computer systems analysts").doubt, Doubt::RelatedInPart);
  const OccupationDetail supervisors = detailOf("First-line supervisors of production and operating workers");
  EXPECT_EQ(supervisors.doubt, Doubt::RelatedInPart);
  EXPECT_EQ(supervisors.place, 1);
}

TEST_F(WithOnet, AJobAtUnderHalfThePayIsNotHeadlined) {
  work.onet = {};
  work.request.occupation = "Aircraft pilots and flight engineers";
  for (const auto& [pay, headlined] : {std::pair("100000", 1U), {"99999", 0U}}) {
    work.wages.path =
        scratch.write("wages.csv", std::string("OCC_CODE,TOT_EMP,A_MEDIAN\n53-2010,10,200000\n53-2031,10,") + pay);
    EXPECT_EQ(substituteOccupations(work).headliners().size(), headlined) << pay;
  }
}

TEST_F(WithOnet, RelatednessTakesTheBestPlaceOfAnyCodeAndNoOtherCandidate) {
  work.request.nearness = Nearness::Related;
  std::vector<std::pair<std::string, double>> found;
  for (const Candidate& candidate : substituteOccupations(work).candidates) {
    found.emplace_back(candidate.name, candidate.similarity);
  }
  const auto at = [](const char* name, double place) { return testing::Pair(name, testing::DoubleEq(1 - place / 21)); };
  EXPECT_THAT(found, testing::ElementsAre(at("Software developers", 0), at("Project management specialists", 2),
                                          at("Computer systems analysts", 3),
                                          at("Database administrators and architects", 14)));

  work.request.occupation = "Database administrators and architects";
  const Substitutes fromTwoCodes = substituteOccupations(work);
  ASSERT_EQ(fromTwoCodes.candidates.size(), 2U);
  EXPECT_EQ(fromTwoCodes.candidates[1].distance, 4);
}

TEST_F(WithOnet, AFolderAZipWorkbooksAndTextGiveOneAnswer) {
  const Substitutes expected = substituteOccupations(work);
  EXPECT_THAT(expected.credits, testing::Contains(testing::HasSubstr("O*NET 99.1 Database")));
  ZipParts workbooks;
  for (const auto& [name, text] : smallOnet()) {
    const bool isTable = name != "Read Me.txt";
    workbooks[isTable ? name.substr(0, name.size() - 3) + "xlsx" : name] = isTable ? asWorkbook(text) : text;
  }
  const auto zipped = [&](const char* name, const ZipParts& files) {
    ZipParts inFolder;
    for (const auto& [file, content] : files) inFolder["db_99_1/" + file] = content;
    return scratch.write(name, zipOf(inFolder));
  };
  writeFolder(scratch, "unpacked/db_99_1", workbooks);
  for (const std::string& path :
       {zipped("text.zip", smallOnet()), zipped("excel.zip", workbooks), scratch.path("unpacked")}) {
    work.onet.path = path;
    EXPECT_EQ(roleAmongOccupationTables(work.onet), &OccupationWork::onet) << path;
    const Substitutes answer = substituteOccupations(work);
    EXPECT_TRUE(answer.candidates == expected.candidates) << path;
    EXPECT_EQ(answer.credits, expected.credits) << path;
  }
}

TEST_F(WithOnet, BringsItsAlternateTitles) {
  work.request.occupation = "Bit Wrangler, Deep Stack";
  EXPECT_EQ(substituteOccupations(work).current.name, "Software developers");
}

TEST_F(WithOnet, LeavesOutOnlyWhatIsKnownToNeedMorePreparation) {
  const std::string testers = "Software quality assurance analysts and testers";
  EXPECT_NE(substituteOccupations(work).find(testers), nullptr);
  work.request.noMorePreparation = true;
  const Substitutes answer = substituteOccupations(work);
  ASSERT_EQ(answer.excluded.size(), 1U);
  EXPECT_EQ(answer.excluded.front().name, testers);
  EXPECT_THAT(outcomeSentence(answer), testing::HasSubstr("Left out for needing more preparation: 1."));
  // The zone of the occupation's own code counts, not that of its speciality.
  EXPECT_EQ(preparationText(answer, *answer.find("Computer systems analysts")), "same");
  EXPECT_EQ(preparationText(answer, *answer.find("Web developers")), "less");
}

TEST_F(WithOnet, NamesOnlyDifferencesThatAreLargeImportantAndReliable) {
  const OccupationDetail analysts = detailOf("Computer systems analysts");
  EXPECT_EQ(analysts.skills, (NeedsContrast{{"Speaking"}, {"Programming"}}));
  EXPECT_EQ(analysts.knowledge, (NeedsContrast{{}, {"Mathematics"}}));
  EXPECT_EQ(detailOf("Web developers").skills, std::nullopt);
}

TEST_F(WithOnet, SaysWhatIsMissingOrDamaged) {
  scratch.write("onet/Job Zones.txt", "O*NET-SOC Code\tJob Zone\n15-1252.00\t4\n15-1211.00\t9\n");
  EXPECT_THAT(refusal(), testing::HasSubstr("Job Zones.txt, line 3"));
  work.onet.path = writeFolder(scratch, "other", {{"notes.txt", "a\n"}});
  EXPECT_THAT(refusal(), testing::HasSubstr(kOnetAddress));
  work.onet.path = writeFolder(scratch, "part", {*smallOnet().find("Job Zones.txt")});
  EXPECT_THAT(substituteOccupations(work).notices,
              testing::Contains(testing::HasSubstr("no table of alternate titles")));
  work.request.nearness = Nearness::Related;
  EXPECT_THAT(refusal(), testing::HasSubstr("no table of related occupations"));
  work.onet = {};
  EXPECT_THAT(refusal(), testing::HasSubstr("needs the O*NET database"));
}

TEST_F(WithOnet, ItsHashFollowsItsTablesAlone) {
  const std::string before = OnetFiles(work.onet.path).hash({});
  scratch.write("onet/my notes.txt", "anything");
  EXPECT_EQ(OnetFiles(work.onet.path).hash({}), before);
  scratch.write("onet/Job Zones.txt", "O*NET-SOC Code\tJob Zone\n");
  EXPECT_NE(OnetFiles(work.onet.path).hash({}), before);
}

TEST_F(WithOnet, PayIsPublishedWeightedOrAbsent) {
  work.wages.path = scratch.write("wages.csv", kSmallWages);
  EXPECT_EQ(roleAmongOccupationTables(work.wages), &OccupationWork::wages);
  const Substitutes answer = substituteOccupations(work);
  EXPECT_EQ(payDifference(answer, *answer.find("Computer systems analysts")), -30'000);
  EXPECT_EQ(detailOf("Database administrators and architects").pay, (Pay{(90'000 + 3 * 150'000) / 4, true}));
  EXPECT_EQ(detailOf("Web and digital interface designers").pay, std::nullopt);
  EXPECT_EQ(payText(detailOf("Chief executives").pay.value()), "off the scale");
}

TEST_F(WithOnet, WhatWasSkippedInAWageTableIsSaidButNotItsOtherSheets) {
  const std::string rows = rowsXmlOf({{"Pay in May"}, {"OCC_CODE", "TOT_EMP", "A_MEDIAN"}, {"15-1211", "5", "70000"}});
  work.wages.path = scratch.write("wages.xlsx", zipOf(workbookParts({{"Pay", rows}, {"Notes", rowsXmlOf({{"x"}})}})));
  EXPECT_THAT(substituteOccupations(work).notices, testing::ElementsAre(testing::HasSubstr("Pay in May")));
}

TEST_F(WithOnet, WagesOfSeveralAreasAreNeverMixed) {
  work.wages.path = scratch.write("all.csv", std::string(kSmallWages) + "Ohio,15-1211,Analysts,5,70000\n");
  EXPECT_EQ(detailOf("Computer systems analysts").pay, Pay{100'000});
  work.wages.path = scratch.write("states.csv", "AREA_TITLE,OCC_CODE,A_MEDIAN\nOhio,15-1211,7\nUtah,15-1211,8\n");
  EXPECT_THAT(refusal(), testing::HasSubstr("Keep the rows of just one"));
}

}  // namespace
}  // namespace greenline
