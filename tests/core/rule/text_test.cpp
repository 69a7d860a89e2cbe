#include "core/rule/rule.h"

#include <gmock/gmock.h>

#include <cmath>

#include "core/base/error.h"
#include "core/rule/text/completion.h"
#include "core/rule/text/reading.h"

namespace greenline {

TEST(Rule, ReadsWhatPeopleType) {
  const Rule expected{{{"sat", Comparison::AtLeast, 1200}, {"class rank", Comparison::Below, 10.5}}};
  for (const char* text : {"sat >= 1200 and \"class rank\" < 10.5", " sat≥1.2e3 AND class rank<10.5% "})
    EXPECT_EQ(parseRule(text), expected) << text;
  EXPECT_EQ(parseRule("Everyone"), Rule());
  EXPECT_EQ(formatRule(expected), "sat >= 1200 and \"class rank\" < 10.5");
  EXPECT_EQ(displayRule(expected), "sat ≥ 1200 and class rank < 10.5");
}

TEST(Rule, AwkwardNamesAndNumbersSurviveBeingTypedBack) {
  for (const char* name : {"and", "everyone", "a \"b\"", "<=50K", "x ≥ y", "note moyenne é", "\""}) {
    for (const double cutoff : {0.1 + 0.2, -1e-300, 1e22}) {
      const Rule rule{{{name, Comparison::AtMost, cutoff}, {"z", Comparison::Above, 0}}};
      EXPECT_EQ(parseRule(formatRule(rule)), rule) << formatRule(rule);
    }
  }
}

TEST(Rule, PrintsEachKindOfConditionInOneWay) {
  const std::vector<std::pair<std::string, std::string>> spellings = {
      {"a>=40 OR b>=3.7 And a>=33", "a >= 40 or (b >= 3.7 and a >= 33)"},
      {"(a>1 or (b>1 or c>1)) and (d>1)", "(a > 1 or b > 1 or c > 1) and d > 1"},
      {"track IN (A, Not sure, 'it''s') and state<>TX", "track in (A, 'Not sure', 'it''s') and state != TX"},
      {"race contains Non-Hispanic or x == -1", "race contains 'Non-Hispanic' or x = '-1'"},
      {"AT LEAST 1 OF (a is missing, class rank <= 15%)", "at least 1 of (a is missing, \"class rank\" <= 15)"},
      {"(a - (b - c)/-2 + 20*(d = Yes)) > -.5", "(a - (b - c) / -2 + 20*(d = Yes)) > -0.5"},
      {"Top 10 % by max(a, b) then c within s among (top <= 25)",
       "top 10% by (max(a, b)) then c within s among (top <= 25)"},
      {"bottom 3 by 2024", "bottom 3 by \"2024\""},
      {"(a is missing or a >= 1)", "(a is missing or a >= 1)"},
      {"age >= 18 and AGE < 65", "age >= 18 and AGE < 65"}};
  for (const auto& [typed, printed] : spellings) EXPECT_EQ(formatRule(parseRule(typed)), printed);
  EXPECT_EQ(displayRule(parseRule("(0.6*a + \"b c\") >= 70 or d != 'Not sure'")), "0.6 × a + b c ≥ 70 or d ≠ Not sure");
}

TEST(Rule, TakesAWholeNameForTheColumnThatHasIt) {
  const std::vector<std::string> columns{"SAT",     "Math",        "SAT - Math", "2024", "Placement (501)",
                                         "R and D", "father's age"};
  const auto read = [&](const char* text) { return formatRule(readRule(text, columns).rule); };
  EXPECT_EQ(read("sat - math >= 600 and 2024 >= 3"), "\"sat - math\" >= 600 and \"2024\" >= 3");
  EXPECT_EQ(read("Placement (501) > 1 or R and D is missing or father's age = 3"),
            "\"Placement (501)\" > 1 or \"R and D\" is missing or \"father's age\" = 3");
  EXPECT_EQ(read("top 5 by SAT - Math within R and D"), "top 5 by \"SAT - Math\" within \"R and D\"");
  EXPECT_EQ(read("(SAT - Math) >= 2024"), "(SAT - Math) >= 2024");
  EXPECT_EQ(read("Math - SAT >= 0"), "(Math - SAT) >= 0");
  EXPECT_EQ(read("2024*SAT >= 0"), "(2024*SAT) >= 0");
}

TEST(Rule, WithNoTableKeepsANameWholeAndWarnsWhereItCouldBeMore) {
  for (const std::string name : {"SAT - Math", "0.6*a + b", "veteran or sat", "a is missing or b"}) {
    const StatedRule stated = readRule(name + " >= 1");
    EXPECT_EQ(stated.rule, (Rule{{{name, Comparison::AtLeast, 1}}}));
    EXPECT_THAT(stated.warnings, testing::ElementsAre(testing::HasSubstr(name)));
  }
  for (const char* text : {"class rank <= 1", "2024 >= 1", "Placement (501) >= 1", "(2024) score >= 1"}) {
    EXPECT_TRUE(readRule(text).rule.isPlain()) << text;
    EXPECT_THAT(readRule(text).warnings, testing::IsEmpty()) << text;
  }
  EXPECT_FALSE(parseRule("(a - b) >= 1").isPlain());
}

TEST(Rule, SaysWhatIsWrongAndWhere) {
  // Each has the text, the part that is marked, and words of the message.
  const std::vector<std::array<std::string, 3>> faults = {
      {"", "", "name of a score"},
      {"sat => 5", "=>", ">= or <="},
      {"sat >= 1,200", "1,200", "no thousands mark"},
      {"é > 1 b > 2", "b", "\"and\" or \"or\" between conditions where it says \"b\" (character 7)"},
      {"a > 1 and", "", "at its end"},
      {"\"a > 1", "\"a > 1", "closing quote"},
      {"a > nan", "nan", "a number"},
      {"veteran or sat >= 1200", "veteran", "veteran = Yes"},
      {"(sat >= 1", "", "closing bracket"},
      {"sat >= 1)", ")", "never opened"},
      {"0.6 sat >= 1", "sat", "* between factors"},
      {"sat + a = 3", "sat + a", "not a column"},
      {"a = ''", "''", "is missing"},
      {"at least 3 of (a > 1, b > 1)", "3", "from 1 to 2"},
      {"top 2.5 by sat", "2.5", "whole number"},
      {"top 5 by sat within a then b", "then", "in that order"}};
  const std::vector<std::string> columns{"sat", "veteran", "a", "b"};
  for (const auto& [text, part, words] : faults) {
    try {
      readRule(text, columns);
      ADD_FAILURE() << text;
    } catch (const RuleError& error) {
      EXPECT_THAT(error.what(), testing::HasSubstr(words));
      EXPECT_EQ(text.substr(error.start, error.length), part) << text;
    }
  }
}

TEST(Rule, IsRefusedPastItsLimits) {
  const auto repeated = [](const std::string& piece, int times) {
    std::string text;
    while (times-- > 0) text += piece;
    return text;
  };
  const auto refusal = [](const char* words) { return testing::ThrowsMessage<UsageError>(testing::HasSubstr(words)); };
  EXPECT_THAT([&] { parseRule(repeated("(", 40000) + "a > 1" + repeated(")", 40000)); }, refusal("50 levels"));
  EXPECT_THAT([&] { parseRule("(" + repeated("-", 60) + "a > 1)"); }, refusal("50 levels"));
  EXPECT_THAT([&] { parseRule(repeated("a > 1 or ", 1000) + "a > 1"); }, refusal("too many conditions"));
  EXPECT_THAT([&] { parseRule(repeated("a", 100001) + " > 1"); }, refusal("too long"));
  EXPECT_EQ(parseRule(repeated("a > 1 or ", 999) + "(" + repeated("a + ", 5000) + "a) > 1").conditionCount(), 1000);
}

TEST(Rule, KnowsWhichWayEachScoreHelps) {
  std::string lower;
  for (const RuleScore& score :
       parseRule("(a / b <= 1 or c - 2*d + -3*e > 0) and bottom 5 by f then -g among (h < 1) and i = 1").scores())
    lower += score.name + (score.direction == Direction::LowerIsBetter ? "-" : "+");
  EXPECT_EQ(lower, "a-b+c+d-e-f-g+h-");
}

TEST(Completion, OffersColumnsValuesAndWords) {
  const std::vector<ColumnSummary> columns{{.name = "math"}, {.name = "my track", .categories = {{"A"}, {"Not sure"}}}};
  const auto offered = [&](const std::string& typed) {
    const Completions completions = completionsOf(typed, columns);
    std::vector<std::string> texts = completions.choices;
    for (std::string& text : texts) text.insert(0, typed.substr(0, completions.start));
    return texts;
  };
  using testing::ElementsAre;
  EXPECT_THAT(offered("M"), ElementsAre("math", "\"my track\"", "min(", "max("));
  EXPECT_THAT(offered("x > 1 or \"my t"), ElementsAre("x > 1 or \"my track\""));
  EXPECT_THAT(offered("\"my track\" != "), ElementsAre("\"my track\" != A", "\"my track\" != 'Not sure'"));
  EXPECT_THAT(offered("\"my track\" not in (A, n"), ElementsAre("\"my track\" not in (A, 'Not sure'"));
  EXPECT_THAT(offered("top 5 by math w"), ElementsAre("top 5 by math within"));
  for (const char* typed : {"math", "math >= 6", "math >= 670 ", "", "\"my track\""})
    EXPECT_THAT(offered(typed), testing::IsEmpty()) << typed;
}

TEST(Rule, AMissingValueFailsEveryComparison) {
  for (const Comparison comparison : {Comparison::AtLeast, Comparison::Above, Comparison::AtMost, Comparison::Below}) {
    EXPECT_FALSE((Condition{"a", comparison, 1}.passes(std::nan(""))));
  }
}

}  // namespace greenline
