#include "core/base/text.h"

#include <gtest/gtest.h>

#include "core/base/format.h"

namespace greenline {

TEST(Text, NamesMatchWhateverTheirCaseAndPadding) {
  EXPECT_TRUE(sameName(" CATÉGORIE\xC2\xA0", "catégorie"));
  EXPECT_TRUE(sameName("ŁÓDŹ", "łódź"));
  EXPECT_TRUE(sameName("ПОЛ", "пол"));
  EXPECT_EQ(folded("VIE\u0302\u0323T"), "việt");
  EXPECT_TRUE(sameName("ΟΔΌΣ", "οδός"));
  EXPECT_TRUE(sameName("Weiß", "WEISS"));
  EXPECT_EQ(folded("\xC9.POR"), "\xC9.por");
  EXPECT_FALSE(sameName("m²", "m2"));
  EXPECT_FALSE(sameName("a b", "ab"));
}

TEST(Text, FindsTheNameThatWasMeant) {
  const std::vector<std::string> columns = {"sat", "gpa", "race"};
  EXPECT_EQ(nearestName("gap", columns), "gpa");
  EXPECT_EQ(nearestName("income", columns), std::nullopt);
  EXPECT_EQ(editDistance("kitten", "sitting"), 3U);
  EXPECT_EQ(quotedList(columns, 2), "\"sat\", \"gpa\" and 1 more");
}

TEST(Format, WritesAndReadsNumbers) {
  EXPECT_EQ(formatNumber(47.84), "47.84");
  EXPECT_EQ(formatNumber(1200), "1200");
  EXPECT_EQ(formatCount(1234567), "1,234,567");
  EXPECT_EQ(formatCount(-2501.5), "-2,501.5");
  EXPECT_EQ(formatPercent(0.2814), "28.1%");
  EXPECT_EQ(parseNumber(" +1.5e2 "), 150);
  for (const char* text : {"", "1,5", "nan", "inf", "1e999", "+-1"}) EXPECT_EQ(parseNumber(text), std::nullopt) << text;
}

}  // namespace greenline
