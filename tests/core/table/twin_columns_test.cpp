#include <gmock/gmock.h>

#include "core/table/load.h"
#include "tests/support/table_cells.h"

namespace greenline {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

TEST(TwinColumns, ShareANameThatGivesTheFirst) {
  const Table table = parseTable("id,score,race, Score,score\n1,50,x, 50,50\n2,,y,,\n");
  EXPECT_EQ(table.column("SCORE"), 1);
  EXPECT_EQ(table.columnNames().size(), 5);
  EXPECT_THAT(table.notices(), ElementsAre(HasSubstr("3 columns are called \"score\"")));
}

TEST(TwinColumns, StayAmbiguousIfOneCellDiffers) {
  const Table table = parseTable("score,score,score\n50,50,50\n60,60,61\n");
  EXPECT_THAT([&] { table.column("score"); }, refusesWith("ambiguous"));
  EXPECT_THAT(table.notices(), IsEmpty());
}

}  // namespace
}  // namespace greenline
