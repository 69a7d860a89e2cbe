#include "core/rule/rule.h"

#include <gmock/gmock.h>

#include <cmath>

#include "core/base/error.h"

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

TEST(Rule, SaysWhatIsWrongAndWhere) {
  const std::vector<std::pair<std::string, std::string>> faults = {{"", "name of a score"},
                                                                   {"sat = 5", "where it says \"=\""},
                                                                   {"sat >= 1,200", "\"1,200\""},
                                                                   {"a > 1 or b > 2", "where it says \"or\""},
                                                                   {"a > 1 and", "at its end"},
                                                                   {"\"a > 1", "closing quote"},
                                                                   {"a > 1 and A < 5", "two conditions"},
                                                                   {"a > nan", "a number"}};
  for (const auto& fault : faults) {
    EXPECT_THAT([&] { parseRule(fault.first); }, testing::ThrowsMessage<UsageError>(testing::HasSubstr(fault.second)));
  }
}

TEST(Rule, AMissingValueFailsEveryComparison) {
  for (const Comparison comparison : {Comparison::AtLeast, Comparison::Above, Comparison::AtMost, Comparison::Below}) {
    EXPECT_FALSE((Condition{"a", comparison, 1}.passes(std::nan(""))));
  }
}

}  // namespace greenline
