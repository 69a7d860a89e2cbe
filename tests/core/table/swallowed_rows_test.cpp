#include <gmock/gmock.h>

#include "core/table/load.h"
#include "core/table/text/text_reader.h"

namespace greenline {
namespace {

using testing::AllOf;
using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

TEST(SwallowedRows, ArePointedOutWhereTheQuoteOpens) {
  for (const std::string rows :
       {"Bo,60,\"\nCy,70,South\nDi,80,\"\n", "Bo,60,\"\r\nCy,70,\"\r\n", "\",60,North\n\",70,South\n",
        "Bo,\",North\nCy,70,South\n\nDi,\",East\n", "Bo,60,\"North\nCy,70,South\"\n",
        "\"Bo,60,North\nCy,70,South\nDi\",80,East\n", "Bo,60,\"North\nCy, 70, South\nDi,80\nEd,1,x\nFay,2,y\"\n"}) {
    EXPECT_THAT(parseTable("name,score,school\nAl,50,North\n" + rows + "Zoe,90,East\n").notices(),
                Contains(AllOf(HasSubstr("on line 3 opens"), HasSubstr("swallow"))))
        << rows;
  }
}

TEST(SwallowedRows, AreNotSeenInComments) {
  for (const std::string comment : {"Good.\nLate, but keen, and kind", "Good\n\nLate, keen, kind\nHire, soon, please",
                                    "\nSee file\n", "12 High St,\nLeeds,\nUK", "Marks:\n1,2\n3,4"}) {
    EXPECT_THAT(parseTable("name,score,note\nAl,50,x\nBo,60,\"" + comment + "\"\nCy,70,y\n").notices(), IsEmpty())
        << comment;
  }
}

TEST(SwallowedRows, AreCountedThroughEveryChunk) {
  std::string text = "n,note,school\n";
  for (int row = 0; row < 400; ++row) text += "1,x,North\n";
  text += "2,\"two\nlines\",North\n3,x,\"\n4,x,\"\n5,x,\"\n6,x,\"\n";
  for (const std::size_t chunk : {7, 100'000}) {
    EXPECT_THAT(readText(streamOf(text), "t", {}, {}, chunk).notices(),
                ElementsAre(AllOf(HasSubstr("line 404 opens"), HasSubstr("to line 405"), HasSubstr("2 such"))));
  }
}

}  // namespace
}  // namespace greenline
