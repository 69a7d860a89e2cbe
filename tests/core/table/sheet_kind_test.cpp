#include "core/table/sheet_kind.h"

#include <gmock/gmock.h>

#include "core/table/load.h"

namespace greenline {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::ThrowsMessage;

const SheetKind kStaffSheet{"--staff-column",
                            {{"Job", {"job"}, {"job", "title"}},
                             {"Code", {"code", "soc"}, {"code"}},
                             {"Percentage", {"pct_"}, {"%"}, SheetRole::Holds::NumbersOfGroup}},
                            {{0, 1, 2}}};

std::vector<ColumnMatch> matchesOfSheet(const char* text, const std::vector<ColumnName>& earlier = {}) {
  return proposeMatches(kStaffSheet, summarise(parseTable(text)), earlier);
}

TEST(SheetKind, ProposesRolesAndGroupsFromTheHeadings) {
  const auto matches = matchesOfSheet("Job code,Job title,% Female,% note,Veterans (%)\nx1,Cook,40,high,3\n");
  EXPECT_THAT(namesOfMatches(kStaffSheet, matches),
              ElementsAre(ColumnName{"Job code", "code"}, ColumnName{"Job title", "job"},
                          ColumnName{"% Female", "pct_women"}, ColumnName{"Veterans (%)", "pct_veterans"}));
}

TEST(SheetKind, AColumnThatIsNotUsedMakesWayAndTheChoiceIsKept) {
  const char* sheet = "job,Name,soc,pct_women,% Black\n7,Cook,x1,40,9\n";
  std::vector<ColumnMatch> matches = matchesOfSheet(sheet);
  std::swap(matches[0].role, matches[1].role);
  matches[4].role.reset();
  const std::vector<ColumnName> names = namesOfMatches(kStaffSheet, matches);
  EXPECT_THAT(names, ElementsAre(ColumnName{"Name", "job"}, ColumnName{"soc", "code"},
                                 ColumnName{"pct_women", "pct_women"}, ColumnName{"job", "unused job"}));
  EXPECT_EQ(namesOfMatches(kStaffSheet, matchesOfSheet(sheet, names)), names);
}

TEST(SheetKind, SaysWhatIsMissingOrThereTwice) {
  const auto refuses = [](const char* sheet, const char* words) {
    EXPECT_THAT([&] { namesOfMatches(kStaffSheet, matchesOfSheet(sheet)); },
                ThrowsMessage<UsageError>(HasSubstr(words)));
  };
  refuses("Title,% Female\nCook,40\n", "\"Code\"");
  refuses("Title,soc,% Female,% Women\nCook,x1,40,40\n", "hold the same thing");
  refuses("Title,soc,%\nCook,x1,40\n", "Name the group");
}

}  // namespace
}  // namespace greenline
