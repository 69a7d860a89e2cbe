#include <fmt/format.h>
#include <gmock/gmock.h>

#include "core/analysis/analysis.h"
#include "core/rule/advice.h"
#include "core/rule/derive.h"
#include "core/rule/evaluate.h"
#include "tests/support/table_cells.h"

namespace greenline {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;

// Gives a digit for each row.
std::string takenBy(const Table& table, const std::string& rule) {
  std::string digits;
  for (const std::uint8_t taken : decide(table, readRuleFor(table, rule).rule).selected)
    digits += taken != 0 ? '1' : '0';
  return digits;
}

Table derived(const std::string& csv, const std::vector<DefinedColumn>& definitions,
              const std::vector<RankColumn>& ranks = {}) {
  return withDerived(parseTable(csv), {.ranks = ranks, .definitions = definitions});
}

TEST(Meaning, AFormulaIsRoundedAndAColumnIsNot) {
  const Table table = parseTable("a,b\n0.1,0.2\n0.30000000000000004,0\n,1\n");
  EXPECT_EQ(takenBy(table, "a + b <= 0.3"), "110");
  EXPECT_EQ(takenBy(table, "a <= 0.3"), "100");
  EXPECT_EQ(takenBy(table, "a / b is missing"), "011");
  EXPECT_EQ(takenBy(table, "max(a, b) >= 0.3"), "011");
}

TEST(Meaning, ABlankFailsEveryTestButOne) {
  const Table table = parseTable("word,code\nYes,1\n no ,02\n,NA\nNO,\n");
  EXPECT_EQ(takenBy(table, "word != yes"), "0101");
  EXPECT_EQ(takenBy(table, "code not in (2.0, 3)"), "1000");
  EXPECT_EQ(takenBy(table, "word is missing or code is missing"), "0011");
  EXPECT_THAT(decide(table, parseRule("word = Yse")).notices,
              testing::Contains(AllOf(HasSubstr("\"Yse\""), HasSubstr("\"Yes\"?"))));
}

TEST(Meaning, AValueMatchesByItsNumberButLongCodesStayApart) {
  const Table table = parseTable("rate,id\n43%,12345678901234567\n\"1,200\",12345678901234568\n");
  EXPECT_EQ(takenBy(table, "rate in (43, 7)"), "10");
  EXPECT_EQ(takenBy(table, "rate = 1.2e3"), "01");
  EXPECT_THAT(decide(table, parseRule("rate = 999")).notices, testing::Contains(HasSubstr("\"1200\"?")));
  EXPECT_EQ(takenBy(table, "id = 12345678901234568"), "01");
  EXPECT_THAT(decide(table, parseRule("rate in (1, 2, 3, 4, 43)")).notices,
              testing::Contains(HasSubstr("values \"1\", \"2\", \"3\"")));
}

TEST(Meaning, TheTopTenthOfEightIsItsBest) {
  const Table table = derived("x,s\n1,a\n2,a\n3,a\n4,a\n5,a\n6,a\n7,a\n8,a\n", {}, {{"rank", "x", "s"}});
  EXPECT_EQ(takenBy(table, "rank <= 10"), "00000000");
  const auto advice = adviceOn(readRuleFor(table, "rank <= 10"), table, {.ranks = {{"rank", "x", "s"}}});
  ASSERT_EQ(advice.size(), 1);
  EXPECT_EQ(formatRule(advice[0].mended), "top 10% by x within s");
  EXPECT_EQ(takenBy(table, formatRule(advice[0].mended)), "00000001");
}

TEST(Meaning, TiesForTheLastPlaceAreTakenAndCounted) {
  const Table table = parseTable("x,y\n9,1\n5,\n5,2\n5,1\n,9\n");
  EXPECT_EQ(takenBy(table, "top 2 by x"), "11110");
  EXPECT_EQ(decide(table, parseRule("top 2 by x")).counts.addedByTies, 2);
  EXPECT_EQ(decide(table, parseRule("top 2 by x")).counts.missingOnly, 1);
  EXPECT_EQ(takenBy(table, "top 3 by x then y"), "10110");
  EXPECT_EQ(decide(table, parseRule("top 3 by x then y")).counts.addedByTies, 0);
}

TEST(Meaning, PlacesShrinkWithAHoldoutButNotWithASecondFile) {
  std::string csv = "x,g\n";
  for (int row = 0; row < 200; ++row) csv += fmt::format("{},{}\n", row, row % 2 == 0 ? "A" : "B");
  Request request{
      .pool = {.group = "g", .focus = {"A"}}, .current = parseRule("top 40 by x"), .checks = {.holdout = 0.25}};
  const Assessment split = analyseCurrent({parseTable(csv)}, request).current;
  EXPECT_EQ(split.figures.selected, 30);
  EXPECT_EQ(split.unseen->figures.selected, 10);
  request.checks = {};
  const Table second = parseTable(csv.substr(0, csv.find("100,")));
  const Assessment whole = analyseCurrent({parseTable(csv), second}, request).current;
  EXPECT_EQ(whole.unseen->figures.selected, 40);
  EXPECT_EQ(withPlacesAsCutoffs(request.current, whole.details.lastPlaces), parseRule("x >= 160"));
}

TEST(Meaning, EachRouteIsCountedWithAndWithoutTheOthers) {
  const Table table = parseTable("a,b,c,g\n1,0,0,A\n1,1,0,A\n0,1,0,B\n0,1,1,A\n0,0,0,B\n1,0,0,B\n");
  const Request request{.pool = {.group = "g", .focus = {"A"}}, .current = parseRule("a > 0 or b > 0 or c > 0")};
  EXPECT_THAT(analyseCurrent({table}, request).current.details.routes,
              ElementsAre(RouteFigures{parseRule("a > 0"), 3, 2, 1}, RouteFigures{parseRule("b > 0"), 3, 1, 0},
                          RouteFigures{parseRule("c > 0"), 1, 0, 0}));
}

TEST(Advice, OffersAFractionOnlyForAColumnOfFractions) {
  const Table table = parseTable("ratio,rate,score\n0.3,0.5%,30\n0.5,1.5%,50\n");
  const auto mended = [&](const char* text) {
    const auto advice = adviceOn(readRuleFor(table, text), table, {});
    return advice.empty() ? "" : formatRule(advice.front().mended);
  };
  EXPECT_EQ(mended("ratio <= 43.1% or score > 1"), "ratio <= 0.431 or score > 1");
  EXPECT_EQ(mended("score / 100 <= 43%"), "(score / 100) <= 0.43");
  for (const char* text : {"ratio <= 43", "rate <= 1%", "score <= 43%"}) EXPECT_EQ(mended(text), "") << text;
}

TEST(Advice, OffersToFillPlacesThatACategoryWouldLeaveEmpty) {
  const Table table = parseTable("x,campus\n1,North\n2,South\n");
  const auto advice = adviceOn(readRuleFor(table, "top 1 by x and campus = North"), table, {});
  ASSERT_EQ(advice.size(), 1);
  EXPECT_EQ(formatRule(advice[0].mended), "top 1 by x among (campus = North)");
  EXPECT_THAT(adviceOn(readRuleFor(table, "top 1 by x and x > 1"), table, {}), testing::IsEmpty());
}

TEST(ComputedColumns, RestOnOneAnotherAndOnRanksInAnyOrder) {
  const Table table = derived("age,s\n39,a\n40,a\n,a\n",
                              {{"points", "10*older + rank / 3"},
                               {"older", "(age >= 40)"},
                               {"either", "age > 99 or s = a"},
                               {"twice", "2*age"}},
                              {{"rank", "twice", "s"}});
  EXPECT_EQ(cellsOf(table), (Cells{{"age", "s", "older", "either", "twice", "rank", "points"},
                                   {"39", "a", "no", "yes", "78", "100", "33.333333333"},
                                   {"40", "a", "yes", "yes", "80", "50", "26.666666667"},
                                   {"", "a", "", "yes", "", "", ""}}));
  EXPECT_THAT([] { derived("x\n1\n", {{"a", "b + 1"}, {"b", "a"}}); }, refusesWith("\"a\", \"b\"", "one another"));
  EXPECT_THAT([] { derived("x\n1\n", {{"a", "y + 1"}}); }, refusesWith("\"a\" cannot be computed", "no column \"y\""));
  EXPECT_THAT([] { derived("x\n1\n", {{"X", "1"}}); }, refusesWith("already has a column"));
}

TEST(ComputedColumns, CanBeScoresGroupsAndOutcomesButHideNoGroup) {
  const Table table = derived(
      "age,x,y,race\n30,1,1,A\n45,2,3,B\n50,5,0,A\n35,4,4,B\n",
      {{"older", "(age >= 40)"}, {"sum", "x + y"}, {"good", "(y > 0)"}, {"half", "age / 2"}, {"b", "(race = B)"}});
  const auto measure = [&](const std::string& group, const std::string& focus, const char* rule) {
    return analyseCurrent({table},
                          {.pool = {.group = group, .focus = {focus}, .outcome = "good"}, .current = parseRule(rule)})
        .current;
  };
  const Assessment assessed = measure("older", "yes", "sum >= 5");
  EXPECT_EQ(assessed.figures.focus, 2);
  EXPECT_NEAR(*assessed.meanOutcome, 2.0 / 3, 1e-12);
  for (const char* rule :
       {"age > 1", "half > 1", "x > 1 or older = yes", "top 1 by x within older", "top 1 by x among (age = 30)"})
    EXPECT_THAT([&] { measure("older", "yes", rule); }, refusesWith("older", "group")) << rule;
  EXPECT_THAT([&] { measure("race", "B", "(x + 2*b) > 1"); }, refusesWith("\"b\" is made from \"race\""));
}

}  // namespace

}  // namespace greenline
