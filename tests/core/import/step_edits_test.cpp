#include "core/import/step_edits.h"

#include <gmock/gmock.h>

#include "core/import/guess.h"
#include "core/import/value_list.h"
#include "core/pool/figures.h"
#include "core/pool/pool.h"
#include "tests/support/scratch.h"

namespace greenline {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

class StepEdits : public testing::Test {
 protected:
  StepEdits() {
    work.data = {.path = scratch.write(
                     "a.csv", "s,r,job,dti\n90,3,x,<20%\n80,5,x,43\n70,3,y,Exempt\n60,2,y,20%-<30%\n75,5,x,<20%\n"),
                 .definitions = {{"twice", "2 * s"}}};
    work.request = {.pool = {.group = "r", .focus = {"3"}, .scores = {"s", "twice"}},
                    .current = parseRule("twice >= 150 and job = x"),
                    .limits = {.cutoffs = {{"s", 5}}, .context = {{"job", "y"}}},
                    .checks = {.reference = "5"}};
  }
  Preview preview() const { return loadPreview(work.data); }
  // Gives how many are selected, and how many of those are in focus.
  std::pair<double, double> counts() const {
    const RuleFigures figures = measureCurrent(buildPool(preview().table, work.request), work.request);
    return {figures.selected, figures.focus};
  }
  void removeStep(std::size_t place) {
    const Preview before = preview();
    work = withoutStep(work, &before, stepsOf(work.data).at(place));
  }

  Scratch scratch;
  ThresholdWork work;
};

TEST_F(StepEdits, TheQuestionFollowsDisplayNamesThereAndBack) {
  const Request before = work.request;
  work = withDisplayNames(work, preview(), "r", {{"r", "3", "Black"}, {"r", "5", "White"}});
  work = withDisplayNames(work, preview(), "job", {{"job", "x", "Clerk"}, {"job", "y", "Cook"}});
  for (const auto& [column, name] : {std::pair("s", "SAT - Math"), {"r", "Race"}, {"job", "Job title"}})
    work = withColumnShownAs(work, preview().table.columnNames(), column, name);
  EXPECT_THAT(work.request.pool.focus, ElementsAre("Black"));
  EXPECT_EQ(work.request.checks.reference, "White");
  EXPECT_EQ(work.request.limits.cutoffs.at(0).score, "SAT - Math");
  EXPECT_THAT(work.request.limits.context, ElementsAre(Filter{"Job title", "Cook"}));
  EXPECT_EQ(counts(), std::pair(3.0, 1.0));
  for (const std::size_t place : {5, 4, 0, 0, 0}) removeStep(place);
  EXPECT_TRUE(work.request == before);
  EXPECT_EQ(counts(), std::pair(3.0, 1.0));
}

TEST_F(StepEdits, AMergedFocusGroupStaysTheFocusAndAnUnknownOneGoes) {
  work = withRecodes(work, preview(), "r", {{"r", "3", "Other"}, {"r", "2", "Other"}, {"r", "5", ""}});
  EXPECT_THAT(work.request.pool.focus, ElementsAre("Other"));
  EXPECT_EQ(work.request.checks.reference, "");
  removeStep(0);
  EXPECT_THAT(work.request.pool.focus, ElementsAre("3", "2"));
}

TEST_F(StepEdits, AColumnGoesWithItsRolesUnlessAnotherNeedsIt) {
  work.data.definitions.push_back({"more", "twice + 1"});
  EXPECT_THROW(removeStep(0), UsageError);
  removeStep(1);
  removeStep(0);
  EXPECT_THAT(work.request.pool.scores, ElementsAre("s"));
  EXPECT_EQ(formatRule(work.request.current), "job = x");
  EXPECT_THROW(withColumnShownAs(work, preview().table.columnNames(), "s", "JOB"), UsageError);
}

TEST_F(StepEdits, StackedFilesAreTheCohortsUntilTheStepIsRemoved) {
  const ThresholdWork before = work;
  work = withFileAppended(work, preview(), {.path = scratch.write("b.csv", "s,r,job\n99,3,x\n")});
  EXPECT_EQ(work.request.checks.cohort, "file");
  EXPECT_EQ(counts(), std::pair(4.0, 2.0));
  removeStep(0);
  EXPECT_TRUE(work == before);
}

TEST_F(StepEdits, ProposesValuesForAScoreButNotForGroups) {
  EXPECT_THAT(changesIn(valuesToRecode(preview(), "dti", ColumnUse::Unsettled)),
              ElementsAre(Recode{"dti", "<20%", "15"}, Recode{"dti", "20%-<30%", "25"}, Recode{"dti", "Exempt", ""}));
  EXPECT_THAT(changesIn(valuesToRecode(preview(), "dti", ColumnUse::Groups)), IsEmpty());
  work.data.recodes = {{"dti", "<20%", "10"}};
  const ValueList again = valuesToRecode(preview(), "dti", ColumnUse::Unsettled);
  EXPECT_EQ(again.values.at(0).change, "10");
  EXPECT_FALSE(again.values.at(0).proposed);
}

TEST_F(StepEdits, NextYearsFileGetsTheSameSteps) {
  work = withRecodes(work, preview(), "r", {{"r", "3", "Black"}});
  work = withRecodes(work, preview(), "dti", {{"dti", "Exempt", ""}});
  work = withColumnShownAs(work, preview().table.columnNames(), "s", "Score");
  const Preview next = loadPreview({.path = scratch.write("b.csv", "job,r,s\nx,3,99\nx,5,10\n")});
  ASSERT_TRUE(fits(work, next));
  work.data = withRepeatedSteps(work, next);
  EXPECT_EQ(counts(), std::pair(1.0, 1.0));
}

}  // namespace

}  // namespace greenline
