#include "core/occupations/hierarchy.h"

#include <fmt/format.h>
#include <gmock/gmock.h>

#include <random>

#include "core/base/builtin.h"
#include "core/base/error.h"
#include "core/table/load.h"

namespace greenline {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::ThrowsMessage;

Hierarchy hierarchyOf(const std::string& rows) {
  return Hierarchy(parseTable("code,title,parent\n" + rows, "tree.csv"));
}

// A parent has a lower number than its child, so the higher of the two can always climb.
int stepsByClimbing(const std::vector<int>& parents, int first, int second) {
  int steps = 0;
  for (; first != second; ++steps) {
    int& higher = first > second ? first : second;
    higher = parents[higher];
  }
  return steps;
}

TEST(Hierarchy, HoldsTheWholeSoc) {
  const Hierarchy soc(parseTable(builtinFile("soc2018.csv")));
  EXPECT_EQ(soc.size() - 1, 1447);
  EXPECT_EQ(soc[Hierarchy::kRoot].children.size(), 23U);
  EXPECT_EQ(soc.leavesUnder(Hierarchy::kRoot).size(), 867U);
  EXPECT_EQ(soc.longestPath(), 8);
}

TEST(Hierarchy, PathsAgreeWithClimbingOnRandomTrees) {
  std::mt19937 random(5);
  for (int trial = 0; trial < 100; ++trial) {
    std::vector<int> parents{0};
    std::string rows;
    for (int entry = 1, last = 1 + static_cast<int>(random() % 20); entry <= last; ++entry) {
      parents.push_back(static_cast<int>(random() % entry));
      rows += fmt::format("c{},Job,{}\n", entry, parents.back() == 0 ? "" : fmt::format("c{}", parents.back()));
    }
    const Hierarchy tree = hierarchyOf(rows);
    const std::vector<int> leaves = tree.leavesUnder(Hierarchy::kRoot);
    int longest = 0;
    for (const int from : leaves) {
      const std::vector<int> sources{from, leaves.front()};
      const std::vector<int> distances = tree.distancesFrom(sources);
      for (const int to : leaves) {
        longest = std::max(longest, stepsByClimbing(parents, from, to));
        const int nearest = std::min(stepsByClimbing(parents, from, to), stepsByClimbing(parents, leaves.front(), to));
        ASSERT_EQ(distances[to], nearest);
        const std::vector<int> path = tree.path(sources, std::span(&to, 1));
        ASSERT_EQ(std::ssize(path), nearest + 1);
        ASSERT_EQ(path.back(), to);
      }
    }
    ASSERT_EQ(tree.longestPath(), longest);
  }
}

TEST(Hierarchy, TakesAGreatDepthAndChildrenBeforeTheirParents) {
  std::string rows;
  for (int level = 999; level > 0; --level) rows += fmt::format("c{},Job,c{}\n", level, level - 1);
  EXPECT_EQ(hierarchyOf(rows + "c0,Top,\nlone,Lone,\n").longestPath(), 1001);
}

TEST(Hierarchy, ReadsAnOutlineWithAColumnForEachLevel) {
  const Hierarchy tree(
      parseTable("Major Group,Minor Group,Detailed Occupation,Title\na,,,A\n,b,,B\n,,c,C\n,,d,D\ne,,,E\n,,f,F\n"));
  const auto parentOf = [&](const char* code) { return tree[tree[*tree.find(code)].parent].title; };
  EXPECT_THAT((std::vector{parentOf("b"), parentOf("d"), parentOf("e"), parentOf("f")}),
              testing::ElementsAre("A", "B", "", "E"));
}

TEST(Hierarchy, RefusesFaultsWithTheirLine) {
  const auto refuses = [](const std::string& rows, const char* line, const char* fault) {
    EXPECT_THAT([&] { hierarchyOf(rows); }, ThrowsMessage<DataError>(AllOf(HasSubstr(line), HasSubstr(fault))));
  };
  refuses("a,A,\nb,B,a\nb,C,a\n", "line 4", "repeated");
  refuses("a,A,\nb,B,z\n", "line 3", "unknown parent \"z\"");
  refuses("a,A,\nd,D,b\nb,B,c\nc,C,b\n", "line 4", "cycle");
  refuses("a,A,a\n", "line 2", "cycle");
  refuses("a,A,\n,B,a\n", "line 3", "blank");
}

TEST(Hierarchy, ReadsParentsAsStatisticsProgramsWriteThem) {
  const Hierarchy tree = hierarchyOf("1,Top,NA\n2,Other,NULL\n1.1,First,1.0\n1.10,Tenth,1.0\n");
  EXPECT_EQ(tree[Hierarchy::kRoot].children.size(), 2U);
  EXPECT_EQ(tree[*tree.find("1")].children.size(), 2U);
  const Hierarchy regions = hierarchyOf("NA,North America,\nus,United States,NA\n");
  EXPECT_EQ(regions[*regions.find("us")].parent, regions.find("NA"));
}

TEST(HierarchyDepth, IsRefusedOnlyPastTheLimit) {
  std::string text = "code,title,parent\nc1,Top,\n";
  const auto addLevel = [&](int level) {
    text += "c" + std::to_string(level) + ",Job,c" + std::to_string(level - 1) + "\n";
  };
  for (int level = 2; level <= Hierarchy::kMostLevels; ++level) addLevel(level);
  EXPECT_EQ(Hierarchy(parseTable(text)).size(), 1001);
  addLevel(Hierarchy::kMostLevels + 1);
  EXPECT_THAT([&] { static_cast<void>(Hierarchy(parseTable(text))); },
              testing::ThrowsMessage<DataError>(
                  testing::AllOf(testing::HasSubstr("line 1002"), testing::HasSubstr("1,000 levels"))));
}

}  // namespace
}  // namespace greenline
