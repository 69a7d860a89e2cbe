#include "core/analysis/brief.h"

#include <gmock/gmock.h>

#include "core/request/names.h"
#include "core/table/load.h"

namespace greenline {
namespace {

TEST(Brief, CountsWholePeopleAndNamesABareGroupWithItsColumn) {
  const Table table = parseTable("x,black,w,passed\n1,Yes,1000.4,no\n2,Yes,200.4,yes\n3,No,300.4,yes\n4,No,400.4,no\n");
  const Request request{.pool = {.group = "black", .focus = {"Yes"}, .weight = "w", .outcome = "passed"},
                        .current = parseRule("x >= 3")};
  const Pool pool = buildPool(table, request);
  const RuleFigures current = measureCurrent(pool, request);
  std::vector<std::string> lines;
  for (const BriefFigure& figure :
       answerInBrief(pool, request, current, measureRule(pool, request, parseRule("x <= 3"), current)))
    lines.push_back(figure.name + "|" + figure.before + "|" + figure.after + "|" + figure.detail);
  EXPECT_THAT(lines, testing::IsSupersetOf({"Selected|701|1,501|of 1,902", "black: Yes|0.0%|80.0%|people: 0 → 1,201",
                                            "Decisions changed||1,601|400 dropped, 1,201 added",
                                            "passed|42.9%|33.4%|yes, among the selected"}));
}

TEST(Brief, StatesAGoalAsItWasTyped) {
  EXPECT_EQ(formatBand({0.0055, 1}), "at least 0.55%");
  EXPECT_EQ(formatBand({0.28, 1.0 / 3}), "28.0% to 33.3%");
}

}  // namespace

}  // namespace greenline
