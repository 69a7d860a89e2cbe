#include "core/table/prepare/steps.h"

#include <gmock/gmock.h>

#include <cmath>

#include "core/rule/derive.h"
#include "core/table/prepare/skipped_lines.h"
#include "core/table/prepare/stacking.h"
#include "tests/support/scratch.h"
#include "tests/support/table_cells.h"

namespace greenline {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;

constexpr double kNoAmount = -12345;

std::vector<double> amountsIn(const Table& table, std::string_view column) {
  const Numbers numbers = table.numbers(table.column(column));
  std::vector<double> amounts(table.rowCount());
  for (std::size_t row = 0; row < amounts.size(); ++row)
    amounts[row] = std::isnan(numbers[row]) ? kNoAmount : numbers[row];
  return amounts;
}

std::vector<std::string> groupsIn(const Table& table, std::string_view column) {
  const Categories categories = table.categories(table.column(column));
  std::vector<std::string> groups(table.rowCount());
  for (std::size_t row = 0; row < groups.size(); ++row) {
    if (categories[row] != Categories::kBlank) groups[row] = categories.names[categories[row]];
  }
  return groups;
}

class Steps : public testing::Test {
 protected:
  Table load(std::string_view text, DataSource source) const {
    source.path = scratch.write("first.csv", text);
    return loadDerived(source, Hashing::Take);
  }
  AppendedFile further(std::string_view name, std::string_view text) const { return {scratch.write(name, text)}; }

  Scratch scratch;
};

TEST_F(Steps, RecodesApplyAllAtOnceAndMatchAsGroupsDo) {
  const Table table = load("g,id\nA,1\n b ,2\nC,3\n,4\n",
                           {.recodes = {{"G", "a", "B"}, {"g", "B", "A"}, {"g", "C", ""}, {"g", "", "None"}}});
  EXPECT_THAT(groupsIn(table, "g"), ElementsAre("B", "A", "", "None"));
}

TEST_F(Steps, RecodesOneColumnAloneAndNumbersByValue) {
  const Table table = load("x,y\n\"1,111\",1111\n1111.0,2\n7.5,3\n", {.recodes = {{"x", "1111", ""}}});
  EXPECT_THAT(amountsIn(table, "x"), ElementsAre(kNoAmount, kNoAmount, 7.5));
  EXPECT_THAT(amountsIn(table, "y"), ElementsAre(1111, 2, 3));
}

TEST_F(Steps, ARecodeNeitherTakesNorChangesTheFilesDecimalMarkAndCodes) {
  const DataSource source{.options = {.missingCodes = {"0"}}, .recodes = {{"x", "top", "4.125"}, {"x", "none", "0"}}};
  EXPECT_THAT(amountsIn(load("x;id\n3,5;a\ntop;b\n1.200;c\nnone;d\n0;e\n", source), "x"),
              ElementsAre(3.5, 4.125, 1200, 0, kNoAmount));
}

TEST_F(Steps, PointsOutAMistakenRecode) {
  EXPECT_THAT(load("x,y\n1,2\n", {.recodes = {{"x", "B+", "3"}}}).notices(), Contains(HasSubstr("No row has \"B+\"")));
  EXPECT_THAT([&] { load("x,y\n1,2\n", {.recodes = {{"z", "1", "3"}}}); }, refusesWith("no column \"z\""));
  EXPECT_THROW(load("x,y\n1,2\n", {.recodes = {{"x", "1", "3"}, {"x", "1.0", "4"}}}), UsageError);
}

TEST_F(Steps, DisplayNamesKeepTheValues) {
  const DataSource source{.definitions = {{"old", "Age >= 40"}},
                          .columnNames = {{"a", "Age"}, {"r", "Race"}},
                          .valueNames = {{"Race", "3", "Black"}, {"old", "yes", "Older"}}};
  const Table table = load("a,r\n41,3.0\n20,5\n", source);
  EXPECT_THAT(table.columnNames(), ElementsAre("Age", "Race", "old"));
  EXPECT_THAT(groupsIn(table, "Race"), ElementsAre("Black", "5"));
  EXPECT_THAT(amountsIn(table, "Race"), ElementsAre(3, 5));
  EXPECT_THAT(groupsIn(table, "old"), ElementsAre("Older", "no"));
  EXPECT_THAT([&] { load("a,r\n1,2\n", {.columnNames = {{"a", "R"}}}); }, refusesWith("already has a column \"R\""));
}

TEST_F(Steps, BandsStartAtTheirCuts) {
  const Table table = load("age,id\n24.9,a\n25,b\n,c\n40,d\n", {.definitions = {{"band", "age", {25, 40}}}});
  EXPECT_THAT(groupsIn(table, "band"), ElementsAre("under 25", "25 to under 40", "", "40 and over"));
  EXPECT_THROW(load("age,id\n1,a\n", {.definitions = {{"band", "age", {40, 25}}}}), UsageError);
}

TEST_F(Steps, StacksByColumnNameAndNamesEachRowsFile) {
  const AppendedFile second = further("second.csv", "Title\n\nG,extra,X\nb,e,2\nc,f,oops\n");
  const Table table = load("x,g\n1,a\n", {.appended = {second}});
  EXPECT_EQ(cellsOf(table), (Cells{{"x", "g", "extra", "file"},
                                   {"1", "a", "", "first.csv"},
                                   {"2", "b", "e", "second.csv"},
                                   {"oops", "c", "f", "second.csv"}}));
  EXPECT_THAT(table.notices(), Contains(HasSubstr("first.csv has no column \"extra\"")));
  EXPECT_THAT([&] { table.numbers(0); }, refusesWith("second.csv, line 5"));
  EXPECT_EQ(hashesOfFiles(table).at(second.path), hashOfFile(second.path));
}

TEST_F(Steps, EachStackedFileKeepsItsDecimalMark) {
  const AppendedFile commas = further("b.csv", "x;y\n1.200;0,5\n");
  EXPECT_THAT(amountsIn(load("x,y\n1.200,0.5\n", {.appended = {commas}}), "x"), ElementsAre(1.2, 1200));
  EXPECT_THAT([&] { load("x,y\n1.5,1\n", {.appended = {further("c.csv", "x;y\n1.200;1\n7;2\n")}}); },
              refusesWith("c.csv", "ambiguous"));
}

TEST_F(Steps, RefusesAFileTwiceOrWithOtherColumns) {
  EXPECT_THAT([&] { load("x,y\n1,2\n", {.appended = {{scratch.path("./first.csv")}}}); }, refusesWith("twice"));
  EXPECT_THAT([&] { load("x,y\n1,2\n", {.appended = {further("b.csv", "p,q\n1,2\n")}}); },
              refusesWith("b.csv", "none of the columns"));
}

TEST_F(Steps, ALineIsLeftOutOfAnotherFileOnlyIfItCannotBeAnApplicants) {
  const std::string_view text = "who,x\nPoints Possible,100\n7,50\nWhite,60\nWhite,70\n";
  const std::vector<std::size_t> rows{0, 1, 2};
  const DataSource source = withoutRows({}, load(text, {.options = {.headerLine = 1}}), rows);
  EXPECT_THAT(amountsIn(load(text, source), "x"), ElementsAre(70));
  EXPECT_THAT(amountsIn(load(text, withStepsOf(source, {})), "x"), ElementsAre(50, 60, 70));
  const DataSource stacked{.options = {.skippedLines = {{2}, {3}}}, .appended = {further("b.csv", text)}};
  EXPECT_THAT(amountsIn(load(text, stacked), "x"), ElementsAre(60, 70, 50, 60, 70));
}

TEST_F(Steps, AreStatedInOrder) {
  const DataSource source{.options = {.skippedLines = {{2, "Smith"}}},
                          .definitions = {{"band", "Age", {40}}},
                          .appended = {{"/home/someone/2025.csv"}},
                          .columnNames = {{"a", "Age"}},
                          .recodes = {{"race", "Asian", "Other"}, {"race", "?", ""}, {"race", "Pacific", "Other"}}};
  std::vector<std::string> sentences;
  for (const PreparationStep& step : stepsOf(source)) sentences.push_back(step.sentence);
  EXPECT_THAT(sentences, ElementsAre("Line 2 is left out.", "The rows of 2025.csv are added.", "a is shown as Age.",
                                     "race reads “Asian” and “Pacific” as “Other”; “?” as missing.",
                                     "band puts Age into bands: under 40; 40 and over."));
}

}  // namespace

}  // namespace greenline
