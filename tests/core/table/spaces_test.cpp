#include <gmock/gmock.h>

#include "core/table/load.h"
#include "core/table/text/text_reader.h"
#include "tests/support/table_cells.h"

namespace greenline {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

void expectSpacedCells(const std::string& text, const Cells& cells) {
  SCOPED_TRACE(text);
  const Table table = parseTable(text);
  EXPECT_EQ(cellsOf(table), cells);
  EXPECT_EQ(table.format().separator, ' ');
  EXPECT_THAT(table.notices(), Contains(HasSubstr("split at spaces")));
  EXPECT_EQ(cellsOf(parseTable(text, "t", {.separator = ' '})), cells);
}

TEST(Spaces, SeparateColumnsSinglyOrInRuns) {
  for (const std::string text :
       {"id race gpa\n1 White 2.6\n20 Black 3\n", "id race gpa \r\n1 White 2.6 \r\n20  Black 3",
        "id  race gpa\n 1 White 2.6\n20 Black   3\n",
        "id   race   gpa\n--   -----  ---\n1    White  2.6\n20   Black  3\n",
        "All of this year's applicants\nid race gpa\n1 White 2.6\n20 Black 3\nSource: our own records\n",
        "Applicants of 2026\nid race gpa\n1 White 2.6\n20 Black 3\n",
        "Our new applicants\n\nid race gpa\n1 White 2.6\n20 Black 3\n",
        "\"id\" \"race\" \"gpa\"\n1 \"White\" 2.6\n20 \"Black\" 3\n"}) {
    expectSpacedCells(text, {{"id", "race", "gpa"}, {"1", "White", "2.6"}, {"20", "Black", "3"}});
  }
  expectSpacedCells("race pay\nx 1,310\ny 2,6\n", {{"race", "pay"}, {"x", "1,310"}, {"y", "2,6"}});
  expectSpacedCells("a b c\n1  3\n40 5 \n7 80 9\n",
                    {{"a", "b", "c"}, {"1", "", "3"}, {"40", "5", ""}, {"7", "80", "9"}});
  expectSpacedCells("1 x 2.5\n2 y 3\n", {{"column1", "column2", "column3"}, {"1", "x", "2.5"}, {"2", "y", "3"}});
}

TEST(Spaces, AreReadAsRWritesAndPrintsThem) {
  const Cells cells = {{"column1", "race", "score"}, {"1", "Native American", "78"}, {"2", "White", "5"}};
  expectSpacedCells("\"race\" \"score\"\n\"1\" \"Native American\" 78\n\"2\" \"White\" 5\n", cells);
  expectSpacedCells("             race score\n1 Native American    78\n2           White     5\n", cells);
  expectSpacedCells("  race            score\n1 Native American 78\n2 White           5\n", cells);
  expectSpacedCells("   n  race score\n1  5 Black    78\n2  6 White     5\n",
                    {{"column1", "n", "race", "score"}, {"1", "5", "Black", "78"}, {"2", "6", "White", "5"}});
  expectSpacedCells("   race score\n1 Black    78\n2 White     5\n",
                    {{"column1", "race", "score"}, {"1", "Black", "78"}, {"2", "White", "5"}});
}

TEST(Spaces, MayAlignCellsThatHoldSpacesOrNothing) {
  expectSpacedCells("race              sat\nTwo or more races 78\nWhite             5\n",
                    {{"race", "sat"}, {"Two or more races", "78"}, {"White", "5"}});
  expectSpacedCells("  gpa Test score\n1 2.6         78\n2 2.4          5\n",
                    {{"column1", "gpa", "Test score"}, {"1", "2.6", "78"}, {"2", "2.4", "5"}});
  expectSpacedCells("Full name  score\nAl Lee  78\nBo Kim  5\n",
                    {{"Full name", "score"}, {"Al Lee", "78"}, {"Bo Kim", "5"}});
  expectSpacedCells(
      "Applicants for the autumn term\n"
      "name       Test score  gpa\n"
      "Lée, Zoë           78  2.6\n"
      "Bo                     3.1\n"
      "Cy                  5\n",
      {{"name", "Test score", "gpa"}, {"Lée, Zoë", "78", "2.6"}, {"Bo", "", "3.1"}, {"Cy", "5", ""}});
}

TEST(Spaces, LeaveOneColumnWhole) {
  for (const std::string text :
       {"title\nHead cook\nLine cook\n", "job title\nHead cook\nLine cook\n", "title\nEngineer 1\nEngineer 2\n",
        "Current job\nHead cook\nChief of police\nVet\nDog  walker\n", "pay\n45 000\n52 500\n", "Test score\n78\n53\n",
        "start time\n2026-01-31 09:30\n2026-02-01 10:00\n", "\"job title\"\n\"Engineer 1\"\n\"Engineer 2\"\n"}) {
    const Table table = parseTable(text);
    EXPECT_EQ(table.columnNames().size(), 1) << text;
    EXPECT_THAT(table.notices(), IsEmpty()) << text;
  }
}

TEST(Spaces, DoNotDisplaceAnotherSeparator) {
  EXPECT_THAT(parseTable("All our applicants\nid, race, score\n1, White, 78\n2, Black, 53\n").columnNames(),
              ElementsAre("id", "race", "score"));
}

TEST(Spaces, AreNamedAsAPossibleCauseWhenInDoubt) {
  for (const std::string text :
       {"title\nHead cook\nEngineer 1\nEngineer 2\n", "Current job\nData Analyst 1\nLine Cook 2\n",
        "race hired\nWhite yes\nBlack no\n", "annual pay\n45 000\n52 500\n", "Job title\nEngineer 1\nEngineer 2\n",
        "date of birth\n31 Jan 2001\n1 May 2002\n"}) {
    const Table table = parseTable(text);
    EXPECT_EQ(table.columnNames().size(), 1) << text;
    EXPECT_THAT(table.notices(), ElementsAre(HasSubstr("(--separator space)"))) << text;
  }
  EXPECT_EQ(cellsOf(parseTable("race hired\nWhite yes\n", "t", {.separator = ' '})),
            (Cells{{"race", "hired"}, {"White", "yes"}}));
}

TEST(Spaces, NeverShiftCellsIntoTheWrongColumn) {
  const std::string rows = "id race score gpa\n1 White 78 2.6\n22 Black 5 3\n";
  EXPECT_THAT([&] { parseTable(rows + "3 White 2.6\n4 White 61 4\n"); }, refusesWith("line 4", "too few", "spaces"));
  EXPECT_THAT([&] { parseTable(rows + "3 Native American 70 2.6\n"); }, refusesWith("line 4", "too many", "spaces"));
}

TEST(Spaces, DoNotFillOutAHugeHeaderWithBlanks) {
  std::string text;
  for (int column = 0; column < 5000; ++column) text += "a  ";
  EXPECT_THAT([&] { parseTable(text + "\n1\n2\n", "t", {.separator = ' '}); }, refusesWith("line 2", "too few"));
}

TEST(Spaces, KeepTheirLayoutThroughEveryChunk) {
  std::string text = "race             score  gpa\n";
  Cells cells = {{"race", "score", "gpa"}};
  for (int pair = 0; pair < 400; ++pair) {
    text += "Native American     78  2.6\nWhite                   3.0\n";
    cells.insert(cells.end(), {{"Native American", "78", "2.6"}, {"White", "", "3.0"}});
  }
  text += "Native Hawaiian or other  61  2.0\n";
  cells.push_back({"Native Hawaiian or other", "61", "2.0"});
  for (const std::size_t chunk : {7, 100'000}) EXPECT_EQ(cellsOf(readText(streamOf(text), "t", {}, {}, chunk)), cells);
}

}  // namespace
}  // namespace greenline
