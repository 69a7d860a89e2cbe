#include <gmock/gmock.h>

#include "tests/app/run_command.h"
#include "tests/support/scratch.h"

namespace greenline {
namespace {

using testing::HasSubstr;

TEST(InspectCommand, ShowsHowAFileWasRead) {
  const Scratch scratch;
  const std::string file = scratch.write("a.csv", "Title\ngpa;race\n3,5;White\n-9;white\n2;\n");
  const auto json = commandJson({"inspect", file, "--missing", "-9"});
  EXPECT_EQ(json["rows"]["read"], 3);
  EXPECT_EQ(json["format"]["separator"], "semicolon");
  EXPECT_EQ(json["format"]["header_line"], 2);
  EXPECT_EQ(json["columns"][0]["type"], "number");
  EXPECT_EQ(json["columns"][0]["missing"], 1);
  EXPECT_EQ(json["columns"][1]["categories"][0]["rows"], 2);
  const CommandResult text = runCommand({"inspect", file});
  EXPECT_THAT(text.out, HasSubstr("-9 to 3.5"));
  EXPECT_THAT(text.err, HasSubstr("looks like a code for missing"));
}

TEST(InspectCommand, TellsBadUsageFromBadData) {
  const Scratch scratch;
  const std::string file = scratch.write("a.csv", "a,b\n1,2\n");
  for (const char* flag : {"--separator", "--encoding", "--decimal", "--header-line", "--rank"}) {
    EXPECT_EQ(runCommand({"inspect", file, flag, "nonsense"}).status, 2) << flag;
  }
  EXPECT_EQ(runCommand({"inspect", file, "--rank", "r=a/c"}).status, 1);
  EXPECT_EQ(runCommand({"inspect", scratch.path("gone.csv")}).status, 1);
}

TEST(ApplyCommand, RanksAndDecidesWithoutGroups) {
  const Scratch scratch;
  const std::string file = scratch.write("a.csv", "s/km,club\n200,x\n300,x\n");
  const auto json = commandJson({"apply", file, "--rank", "r=\"s/km\"/club", "--lower-is-better", "s/km", "--rule",
                                 "r <= 50", "--out", scratch.path("out.csv")});
  EXPECT_EQ(json["selected"], 1);
  EXPECT_EQ(scratch.read("out.csv"), "s/km,club,r,selected\r\n200,x,50,1\r\n300,x,100,0\r\n");
  EXPECT_EQ(runCommand({"apply", file, "--rule", "everyone", "--out", file}).status, 2);
}

TEST(TranslateCommand, SpellsNamesAsTheFileDoes) {
  const Scratch scratch;
  const Words words = {"translate", scratch.write("a.csv", "id,SAT\n1,2\n"), "--rule", "sat > 5", "--to"};
  EXPECT_THAT(runCommand(words + Words{"sql"}).out, HasSubstr("WHEN t.\"SAT\" > 5"));
  EXPECT_EQ(runCommand(words + Words{"formula"}).out, "=IF(IF(ISNUMBER(B2),B2>5,FALSE),1,0)\n");
  EXPECT_EQ(runCommand({"translate", "--rule", "sat > 5", "--to", "formula"}).status, 2);
}

}  // namespace
}  // namespace greenline
