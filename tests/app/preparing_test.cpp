#include <gmock/gmock.h>

#include "core/analysis/wording.h"
#include "core/project/project_file.h"
#include "tests/app/run_command.h"
#include "tests/support/scratch.h"

namespace greenline {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

class Preparing : public testing::Test {
 protected:
  Scratch scratch;
  std::string file = scratch.write(
      "2025.csv", "name,grade,race\nPoints Possible,A,\np,A,White\nq,B+,Black\nr,C,Black\ns,A,Not Available\n");
  std::string next = scratch.write("2026.csv", "name,grade,race\nPoints Possible,A,White\nt,A,Black\nu,C,White\n");
  Words steps{"--rule",   "grade >= 3.3", "--skip-line", "2",   "--recode", "grade", "A", "4",
              "--recode", "grade",        "B+",          "3.3", "--recode", "grade", "C", "-1"};
  Words groups{"--group", "race", "--focus", "Black"};
};

TEST_F(Preparing, AnEmptyValueIsNoGroup) {
  const auto json =
      commandJson(Words{"evaluate"} + steps + Words{"--recode", "race", "Not Available", "", file} + groups);
  EXPECT_EQ(json["rows"]["no_group"], 1);
  EXPECT_EQ(json["current"]["selected"], 2);
  EXPECT_EQ(
      runCommand(Words{"evaluate", file, "--rule", "grade > 1"} + groups + Words{"--recode", "grade", "A"}).status, 2);
}

TEST_F(Preparing, ApplyDecidesOnRecodedValuesAndWritesTheFilesOwn) {
  commandJson(Words{"apply", file, "--append", next, "--out", scratch.path("out.csv")} + steps);
  EXPECT_THAT(scratch.read("out.csv"),
              AllOf(HasSubstr("q,B+,Black,2025.csv,1"), HasSubstr("u,C,White,2026.csv,0"), Not(HasSubstr("Points"))));
  EXPECT_EQ(runCommand(Words{"apply", file, "--append", next, "--out", next} + steps).status, 2);
}

TEST_F(Preparing, TheProjectTheReportAndTheSecondFileRepeatTheSteps) {
  const std::string project = scratch.path("p.greenline");
  const CommandResult saved =
      runCommand(Words{"evaluate", file, "--validate", next, "--save-project", project} + steps + groups);
  EXPECT_THAT(saved.err, HasSubstr("In the second file: Left out line 2"));
  ASSERT_EQ(runCommand({"report", project, "--out", scratch.path("r.pdf"), "--tables", scratch.path("t")}).status, 0);
  std::string tables;
  for (const auto& table : std::filesystem::directory_iterator(scratch.path("t")))
    tables += scratch.read("t/" + table.path().filename().string());
  EXPECT_THAT(tables, AllOf(HasSubstr("Line 2 is left out."), HasSubstr("“B+” as 3.3"), Not(HasSubstr("(--"))));
}

TEST_F(Preparing, SaysWhenARuleMissesInOneOfTheStackedYears) {
  const std::string project = scratch.path("p.greenline");
  commandJson(
      Words{"evaluate", file, "--append", next, "--cohort", "file", "--min-share", "0.5", "--save-project", project} +
      steps + groups);
  const SavedProject saved = readProject(project);
  const ThresholdWork& work = saved.project.thresholds;
  const Analysis analysis = analyseCurrent(loadInputs(work), work.request);
  EXPECT_EQ(eachCohortSentence(analysis, analysis.current),
            "It misses the goal in 1 of the 2 cohorts by file. Its share is 33.3% in 2025.csv and 100.0% in 2026.csv.");
}

TEST_F(Preparing, WarnsOfAnUnknownReferenceGroup) {
  const std::string unknown = scratch.write("u.csv", "x,race\n9,Not Available\n9,White\n1,White\n1,Black\n");
  EXPECT_THAT(runCommand(Words{"evaluate", unknown, "--rule", "x >= 5"} + groups).err,
              HasSubstr("The reference group, “Not Available”, reads as unknown"));
}

TEST_F(Preparing, PassesTheNotesOnWhenARunFails) {
  const std::string titled =
      scratch.write("t.csv", "Export of 2026\n\nx,race\n1,White\n2,white\n3,Unknown\n9999,White\n");
  const CommandResult result = runCommand(Words{"evaluate", titled, "--rule", "x >= 2"} + groups);
  EXPECT_EQ(result.status, 1);
  EXPECT_THAT(result.err,
              AllOf(HasSubstr("title row"), HasSubstr("merged"), HasSubstr("9999"), HasSubstr("no row has \"Black\"")));
}

}  // namespace

}  // namespace greenline
