#include <gmock/gmock.h>

#include "core/base/format.h"
#include "tests/core/report/reading.h"
#include "tests/support/scratch.h"

namespace greenline {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

class FirstPage : public testing::Test {
 protected:
  void load(const std::string& lines, const std::string& focus = "Yes") {
    work.data.path = scratch.write("pool.csv", "black,score,essay,people\n" + lines);
    work.request = {.pool = {.group = "black", .focus = {focus}, .weight = "people"},
                    .current = parseRule("score >= 3"),
                    .aim = {.minShare = 0.35}};
  }
  std::string words(ReportCopy copy = ReportCopy::ForSharing) const { return wordsOf(reportOn(project, copy)); }

  static constexpr auto kPeople = "Yes,1,1,400\nYes,2,1,170\nYes,3,1,130\nNo,1,1,500\nNo,2,1,110\nNo,3,1,390\n";
  Scratch scratch;
  Project project;
  ThresholdWork& work = project.thresholds;
};

TEST_F(FirstPage, SaysWhoGainsAndLabelsABareValueOnlyOnThePage) {
  load(kPeople);
  EXPECT_THAT(words(), AllOf(HasSubstr("selects 520 people, 130 (25.0%) of them with black = Yes"),
                             HasSubstr("black: Yes|700|130 (18.6%)|300 (42.9%)|gains 170|")));
  const ReportTable groups = tableCalled(reportOn(project), "Groups");
  EXPECT_EQ(groups.printedAs.at(groups.rows[0][1]), "black: " + groups.rows[0][1]);
}

TEST_F(FirstPage, KeepsALongNameOutOfTheLead) {
  const std::string name = "black or african american of any origin whether or not specified";
  load(name + ",1,1,400\n" + name + ",3,1,130\nNo,1,1,500\nNo,3,1,390\n", name);
  EXPECT_THAT(itemsOf<ReportParagraph>(reportOn(project)).front().text,
              AllOf(HasSubstr("in the focus group"), Not(HasSubstr("african"))));
}

TEST_F(FirstPage, CountsTheWholeFileDespiteAHoldout) {
  load(kPeople);
  work.request.checks.holdout = 0.3;
  work.alternative = parseRule("score >= 2");
  EXPECT_THAT(words(), AllOf(HasSubstr("People selected|520|800|"), HasSubstr("Gain a place||280|"),
                             HasSubstr("black: Yes|700|130 (18.6%)|300 (42.9%)|")));
}

TEST_F(FirstPage, OnlyEstimatesACountThatWouldGiveAwayAFewHeldOut) {
  load("Yes,1,1,400\nYes,3,1,30\nNo,1,1,500\nNo,3,1,390\n");
  work.request.checks.holdout = 0.15;
  const Report report = reportOn(project);
  ASSERT_GT(parseNumber(tableCalled(report, "Side by side").rows[2][1]), 20) << "Under 10 of the 30 are held out.";
  EXPECT_THAT(tableCalled(report, "At a glance").rows[2][1], testing::StartsWith("about "));
  EXPECT_THAT(tableCalled(report, "Gains and losses").rows[0][2], testing::StartsWith("about "));
  EXPECT_THAT(words(ReportCopy::Internal), HasSubstr("selects 420 people, 30 (7.1%)"));
}

TEST_F(FirstPage, ClaimsThatNoBetterRuleExistsOnlyOfAFinishedSearch) {
  load(kPeople);
  ProjectAnswers answers = answerProject(project, {Workspace::Thresholds});
  const auto told = [&] {
    return wordsOf(composeReport(project, answers, {"Plan", "today", {Workspace::Thresholds}}));
  };
  EXPECT_THAT(told(), AllOf(HasSubstr("no better rule of these forms exists: no cutoff rule on score that meets"),
                            HasSubstr("such as rules of one or two routes and weighted sums"),
                            HasSubstr("Columns not searched|essay.|")));
  Analysis stopped = *answers.thresholds;
  stopped.answer.forms.front().status = Status::TimeLimit;
  answers.thresholds = std::make_shared<const Analysis>(stopped);
  EXPECT_THAT(told(),
              AllOf(HasSubstr("a better rule of the forms searched may exist"), Not(HasSubstr("no better rule"))));
}

TEST_F(FirstPage, TellsTheFindingThatJoinedLinesHideAndGivesThemNoRatio) {
  load("White,1,1,33\nWhite,3,1,10\nBlack,1,1,19\nOther,1,1,15\n", "Black");
  const Report report = reportOn(project);
  EXPECT_THAT(wordsOf(report), AllOf(HasSubstr("the lowest impact ratio is under 0.8 with the current rule"),
                                     HasSubstr("|77|10|13.0%|withheld|–|–|joined|"), Not(HasSubstr("|1.00|"))));
  EXPECT_THAT(report.withheld, AllOf(HasSubstr("some groups' own figures"), HasSubstr("internal copy")));
  EXPECT_THAT(words(ReportCopy::Internal), HasSubstr("Current|Black|19|0|0.0%|0.00|"));
  EXPECT_EQ(reportOn(project, ReportCopy::Internal).withheld, "");
}

TEST_F(FirstPage, ComparesNoGroupWithAJoinedReference) {
  load("Yes,1,1,400\nYes,3,1,130\nNo,1,1,500\nNo,3,1,390\nOther,1,1,12\nOther,3,1,2\n");
  for (const auto& row : tableCalled(reportOn(project), "Groups").rows) EXPECT_EQ(row[5], "withheld");
  EXPECT_THAT(words(), HasSubstr("against everyone else"));
}

}  // namespace
}  // namespace greenline
