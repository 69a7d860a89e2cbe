#include "core/apply/apply.h"

#include <gmock/gmock.h>

#include <filesystem>

#include "core/table/load.h"
#include "tests/support/scratch.h"
#include "tests/support/table_cells.h"

namespace greenline {
namespace {

TEST(Apply, KeepsEveryCellAndGuardsFormulas) {
  const Scratch scratch;
  const std::string in = scratch.write("in.csv", "id,sat,note\n007,\" 1,310\",=A1\n008,NA,\"a\nb\"\n009,-5,@x\n");
  const Applied applied = applyRule({.path = in}, parseRule("SAT >= 1200"), scratch.path("out.csv"));
  EXPECT_EQ(scratch.read("out.csv"),
            "id,sat,note,selected\r\n007,\" 1,310\",'=A1,1\r\n008,NA,\"a\nb\",0\r\n009,-5,'@x,0\r\n");
  EXPECT_EQ(applied.counts.selected, 1);
  EXPECT_EQ(applied.counts.missingOnly, 1);
}

TEST(Apply, KeepsSemicolonsAndEarlierDecisions) {
  const Scratch scratch;
  const std::string in = scratch.write("in.csv", "gpa;Selected\n3,5;s\xED\n");
  applyRule({.path = in}, parseRule("gpa > 3.4"), scratch.path("out.csv"));
  EXPECT_EQ(scratch.read("out.csv"), "\xEF\xBB\xBFgpa;Selected;selected_2\r\n3,5;sí;1\r\n");
}

TEST(Apply, NeverOverwritesTheInputNorWritesHalfAnAnswer) {
  const Scratch scratch;
  const std::string in = scratch.write("in.csv", "x\n1\nword\n2\n");
  std::filesystem::create_symlink(in, scratch.path("soft.csv"));
  std::filesystem::create_hard_link(in, scratch.path("hard.csv"));
  for (const char* out : {"in.csv", "./in.csv", "soft.csv", "hard.csv", "out.xlsx"}) {
    EXPECT_THROW(applyRule({.path = in}, {}, scratch.path(out)), UsageError) << out;
  }
  EXPECT_THROW(applyRule({.path = in}, parseRule("x > 1"), scratch.write("out.csv", "old")), NotANumber);
  EXPECT_EQ(scratch.read("in.csv"), "x\n1\nword\n2\n");
  EXPECT_EQ(scratch.read("out.csv"), "old");
}

TEST(Apply, WritesAComputedColumnWithTheFilesDecimalMark) {
  const Scratch scratch;
  const DataSource source{.path = scratch.write("in.csv", "a;b\n3,5;1\n1;2\n"),
                          .definitions = {{"c", "a / 4"}, {"d", "b > 1"}}};
  applyRule(source, parseRule("c > 0.5 or d = no"), scratch.path("out.csv"));
  EXPECT_EQ(scratch.read("out.csv"), "a;b;c;d;selected\r\n3,5;1;0,875;no;1\r\n1;2;0,25;yes;0\r\n");
}

}  // namespace
}  // namespace greenline
