#include <gmock/gmock.h>

#include "core/table/load.h"
#include "tests/support/table_cells.h"

namespace greenline {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

TEST(RowNames, GetAColumnOfTheirOwn) {
  for (const std::string text :
       {"\"race\",\"score\"\n\"1\",\"White\",78\n\"2\",\"Black\",53\n", "race,score\n1,White,78\n2,Black,53\n",
        "race,score,\n1,White,78,\n2,Black,53,\n", "race\tscore\n1\tWhite\t78\n2\tBlack\t53\n"}) {
    const Table table = parseTable(text);
    EXPECT_EQ(cellsOf(table), (Cells{{"column1", "race", "score"}, {"1", "White", "78"}, {"2", "Black", "53"}}));
    EXPECT_THAT(table.notices(), ElementsAre(HasSubstr("row names")));
  }
  for (const std::string text : {"\"id\",\"gpa\"\n\"Al\",7,2.5\n\"Bo\",3,NA\n", "id,gpa\n1,107,2.5\n2,103,3\n"})
    EXPECT_THAT(parseTable(text).columnNames(), ElementsAre("column1", "id", "gpa"));
  EXPECT_THAT(parseTable("sat\tgpa\nAl\t7\t2\nBo\t3\t3\n").columnNames(), ElementsAre("column1", "sat", "gpa"));
}

TEST(RowNames, AreNotSeenInTrailingSeparators) {
  const Table table = parseTable("\"n\",\"score\"\n\"1\",78,\n\"2\",53,\n");
  EXPECT_EQ(cellsOf(table), (Cells{{"n", "score"}, {"1", "78"}, {"2", "53"}}));
  EXPECT_THAT(table.notices(), IsEmpty());
}

TEST(RowNames, DoNotExplainOtherLongRows) {
  for (const std::string text : {"who,gpa\nAl,3,5\nBo,2,4\n", "id,gpa\n1,3,5\n2,2,4\n", "gpa,race\n2,5,x\n3,4,y\n",
                                 "who,sat\nLee, Al,50\nKim, Bo,60\n", "id,race,sat\n1,x,50,2.5\n2,x,60,3.5\n",
                                 "a,b\n1,x,5\n1,y,6\n", "a,b\n1,x,5\n2,y,\n3,y,\n", "a,b\n1,x,5\n2,y\n3,y,6\n"}) {
    EXPECT_THAT([&] { parseTable(text); }, refusesWith("line 2", "too many cells")) << text;
  }
}

}  // namespace
}  // namespace greenline
