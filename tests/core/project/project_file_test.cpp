#include "core/project/project_file.h"

#include <gmock/gmock.h>

#include <filesystem>
#include <ostream>

#include "core/base/files.h"
#include "core/project/data_files.h"
#include "tests/support/small_onet.h"

namespace greenline {
namespace {

namespace fs = std::filesystem;

class ProjectFile : public testing::Test {
 protected:
  void SetUp() override {
    fs::create_directories(scratch.path("work/data"));
    project.thresholds.data.path = scratch.write("work/data/año.csv", "name,score\nRow-one-marker,7\n");
    writeProject(file, {project, hashData(project)});
  }

  Scratch scratch;
  Project project;
  std::string file = scratch.path("work/plan.greenline");
};

TEST_F(ProjectFile, HoldsARelativePathAndNoRow) {
  const std::string text = scratch.read("work/plan.greenline");
  EXPECT_THAT(text, testing::HasSubstr("\"data/año.csv\""));
  EXPECT_THAT(text, testing::Not(testing::HasSubstr(scratch.path("work"))));
  EXPECT_THAT(text, testing::Not(testing::HasSubstr("Row-one-marker")));
}

TEST_F(ProjectFile, MovesTogetherWithItsData) {
  fs::rename(scratch.path("work"), scratch.path("elsewhere"));
  const SavedProject read = readProject(scratch.path("elsewhere/plan.greenline"));
  EXPECT_TRUE(isSameFile(read.project.thresholds.data.path, scratch.path("elsewhere/data/año.csv")));
  EXPECT_TRUE(checkData(read).empty());
}

TEST_F(ProjectFile, MovesWithAnOnetFolderAndGuardsTheTablesInIt) {
  project.occupations.onet.path = writeFolder(scratch, "work/onet", smallOnet());
  const SavedProject saved{project, hashData(project)};
  EXPECT_THROW(writeProject(scratch.path("work/onet/Skills.txt"), saved), Error);
  writeProject(file, saved);
  fs::rename(scratch.path("work"), scratch.path("elsewhere"));
  const SavedProject read = readProject(scratch.path("elsewhere/plan.greenline"));
  EXPECT_TRUE(checkData(read).empty());
  scratch.write("elsewhere/onet/Skills.txt", "changed");
  EXPECT_EQ(checkData(read).at(0).kind, DataProblem::Kind::Changed);
}

TEST_F(ProjectFile, FindsItsDataThroughALinkedFolder) {
  fs::create_directories(scratch.path("far/away"));
  fs::create_directory_symlink(scratch.path("far/away"), scratch.path("near"));
  writeProject(scratch.path("near/plan.greenline"), readProject(file));
  for (const char* name : {"near/plan.greenline", "far/away/plan.greenline"}) {
    EXPECT_TRUE(isSameFile(readProject(scratch.path(name)).project.thresholds.data.path, project.thresholds.data.path));
  }
}

TEST_F(ProjectFile, NoticesChangedAndMissingData) {
  scratch.write("work/data/año.csv", "name,score\nRow-one-marker,8\n");
  EXPECT_EQ(checkData(readProject(file)).at(0).kind, DataProblem::Kind::Changed);
  fs::remove(project.thresholds.data.path);
  EXPECT_EQ(checkData(readProject(file)).at(0).kind, DataProblem::Kind::Missing);
}

TEST_F(ProjectFile, TakesANeighbourOfTheSameNameOnlyIfItIsTheSameData) {
  fs::rename(project.thresholds.data.path, scratch.path("work/año.csv"));
  EXPECT_TRUE(checkData(readProject(file)).empty());
  scratch.write("work/año.csv", "other");
  EXPECT_EQ(checkData(readProject(file)).at(0).kind, DataProblem::Kind::Missing);
}

TEST_F(ProjectFile, NeverOverwritesItsData) {
  EXPECT_THROW(writeProject(project.thresholds.data.path, {project}), DataError);
  EXPECT_THAT(scratch.read("work/data/año.csv"), testing::HasSubstr("Row-one-marker"));
}

TEST_F(ProjectFile, SaysWhenItCannotBeReadOrWritten) {
  EXPECT_THROW(readProject(scratch.path("none.greenline")), DataError);
  EXPECT_THROW(readProject(scratch.path("work")), DataError);
  EXPECT_THROW(writeProject(scratch.path("none/plan.greenline"), {project}), DataError);
}

TEST_F(ProjectFile, AnInterruptedWriteLeavesTheOldFileAndNothingElse) {
  const std::string before = scratch.read("work/plan.greenline");
  const auto breakOff = [](std::ostream& out) {
    out << "half" << std::flush;
    throw Cancelled();
  };
  EXPECT_THROW(OutputGuard({}).claim(file).write(breakOff), Cancelled);
  EXPECT_EQ(scratch.read("work/plan.greenline"), before);
  EXPECT_EQ(std::distance(fs::directory_iterator(scratch.path("work")), {}), 2);
}

TEST_F(ProjectFile, SavingKeepsPermissions) {
  const fs::perms own = fs::perms::owner_read | fs::perms::owner_write;
  fs::permissions(file, own);
  writeProject(file, {project});
  EXPECT_EQ(fs::status(file).permissions(), own);
}

// The examples of FIPS 180-2, and a file that spans several chunks.
TEST(DataHash, MatchesPublishedValues) {
  const Scratch scratch;
  EXPECT_EQ(hashOfFile(scratch.write("a", "abc")), "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad");
  EXPECT_EQ(hashOfFile(scratch.write("b", std::string(1'000'000, 'a'))),
            "cdc76e5c9914fb9281a1c7e284d73e67f1809a48a497200e046d39ccc7112cd0");
  EXPECT_EQ(hashOfFile(scratch.write("c", std::string(3 << 20, 'a'))),
            "6f850bc94ae6f7de14297c01616c36d712d22864497b28a63b81d776b035e656");
}

}  // namespace
}  // namespace greenline
