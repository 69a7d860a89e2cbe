#include <gmock/gmock.h>

#include "core/base/flag_hints.h"
#include "core/table/advice/bands.h"
#include "core/table/advice/group_notices.h"
#include "core/table/load.h"

namespace greenline {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

Table columnWith(const std::vector<std::string>& cells) {
  std::string text = "x\tid\n";
  for (const std::string& cell : cells) text += cell + "\t1\n";
  return parseTable(text, "t.csv", {.separator = '\t', .decimalMark = DecimalMark::Point, .headerLine = 1});
}

std::string refusalOf(const std::vector<std::string>& cells) {
  try {
    columnWith(cells).numbers(0);
  } catch (const NotANumber& refusal) {
    return refusal.what();
  }
  return "accepted";
}

// Adds the cells to 100 ordinary scores from `low` to `high`.
std::vector<std::string> noticesAmong(int low, int high, std::vector<std::string> cells) {
  for (int step = 0; step < 100; ++step) cells.push_back(std::to_string(low + (high - low) * step / 99));
  return columnWith(cells).numbers(0).notices;
}

TEST(Advice, ListsEveryNonNumberWithItsCount) {
  EXPECT_THAT(
      refusalOf({"43", "<20%", "20%-<30%", "<20%", "Exempt", ">60%"}),
      AllOf(HasSubstr("line 3"), HasSubstr("\"<20%\" in 2 rows"), HasSubstr("\">60%\" in 1 row"),
            HasSubstr("--recode x '20%-<30%' 25"), HasSubstr("--recode x Exempt ''"), Not(HasSubstr("--missing"))));
}

TEST(Advice, SuggestsMissingOnlyForWhatLooksMissingAmongNumbers) {
  EXPECT_THAT(refusalOf({"1200", "waived", "-"}), HasSubstr("--missing=waived --missing=-"));
  for (const std::vector<std::string>& cells : std::vector<std::vector<std::string>>{
           {"90", ">95"}, {"1200", "12OO"}, {"1200", "waived", "high"}, {"waived"}, {"66/340", "7/340"}, {"A", "B+"}})
    EXPECT_THAT(refusalOf(cells), AllOf(HasSubstr("--recode"), Not(HasSubstr("missing"))));
}

TEST(Advice, ProposesGradesAndDecisions) {
  EXPECT_THAT(refusalOf({"A+", "a-", "B+", "F", "Incomplete"}),
              HasSubstr("--recode x A+ 4 --recode x a- 3.7 --recode x B+ 3.3 --recode x F 0 --recode x Incomplete ''"));
  EXPECT_THAT(refusalOf({"Hired", "Not hired"}), HasSubstr("--recode x Hired 1 --recode x 'Not hired' 0"));
  EXPECT_THAT(refusalOf({"F", "M"}), HasSubstr("--recode x F NUMBER"));
  EXPECT_THAT(refusalOf({"71", "A", "B"}), HasSubstr("--recode x A NUMBER"));
}

TEST(Advice, ProposesAValueInsideEachBand) {
  using Values = std::vector<std::optional<double>>;
  const auto inBands = [](const std::vector<std::string>& cells) { return valuesInBands(cells); };
  EXPECT_EQ(inBands({"<20%", "20%-<30%", "50%-60%", ">60%"}), (Values{15, 25, 55, 65}));
  EXPECT_EQ(inBands({"Under $10,000", "$10,000 to $50,000", "$50K or more"}), (Values{5000, 30000, 70000}));
  EXPECT_EQ(inBands({">95", "<2.5", "65+", "≤ 4"}), (Values{96, 2.4, 65, 4}));
  EXPECT_EQ(inBands({"[10,20)", "2025-26", "66/340", "1-2-3", "#-#", "x"}), (Values{15, {}, {}, {}, {}, {}}));
}

TEST(Advice, NamesEveryLikelyCodeInOneNotice) {
  EXPECT_THAT(noticesAmong(300, 850, {"1111", "7777", "8888", "8888", "777"}),
              ElementsAre(HasSubstr("has 1111 in 1 row, 7777 in 1 row and 8888 in 2 rows,")));
  EXPECT_THAT(noticesAmong(20000, 250000, {"-666666666"}), ElementsAre(HasSubstr("--missing=-666666666")));
  EXPECT_THAT(noticesAmong(300, 850, {"999", "999", "888"}), ElementsAre(HasSubstr("888 in 1 row and 999 in 2 rows")));
  EXPECT_THAT(noticesAmong(1000, 90000, std::vector<std::string>(30, "9999")),
              ElementsAre(HasSubstr("9999 in 30 rows")));
}

TEST(Advice, LeavesRealScoresInTheShapeOfACodeAlone) {
  EXPECT_THAT(noticesAmong(40, 90, {"99", "99", "88", "77"}), IsEmpty());
  EXPECT_THAT(noticesAmong(400, 1600, {"1111", "999", "999"}), IsEmpty());
  EXPECT_THAT(noticesAmong(-300, 300, {"-99", "-111"}), IsEmpty());
}

TEST(Advice, PointsOutGroupsThatAreNotOneGroup) {
  const auto noticesFor = [](const std::vector<std::string>& groups) { return noticesOnGroups("race", groups); };
  for (const char* unknown :
       {"Race Not Available", "Prefer not to say", "UNKNOWN", "Declined", "I don't wish to answer", "?"})
    EXPECT_THAT(noticesFor({"White", unknown}), ElementsAre(AllOf(HasSubstr(unknown), HasSubstr("unknown"))));
  for (const char* several : {"Black,White", "White; Asian", "Black and White", "Black/White"})
    EXPECT_THAT(noticesFor({"White", "Black", several}), ElementsAre(AllOf(HasSubstr(several), HasSubstr("several"))));
  EXPECT_THAT(noticesFor({"White", "White, non-Hispanic", "Asian", "Asian/Pacific Islander", "Not Hispanic", "Other"}),
              IsEmpty());
  EXPECT_THAT(noticesFor({"Hired", "Declined"}), IsEmpty());
}

TEST(Advice, ReadsWholeWithoutItsFlags) {
  const std::string message = withoutFlagHints(refusalOf({"1", "it's (odd)", "a) b"}));
  EXPECT_THAT(message,
              AllOf(testing::EndsWith("or recode each value."), HasSubstr("it's (odd)"), Not(HasSubstr("--"))));
  EXPECT_EQ(withoutFlagHints("A cell (--) and (--x"), "A cell (--) and (--x");
}

}  // namespace

}  // namespace greenline
