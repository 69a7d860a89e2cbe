#include <gmock/gmock.h>

#include <QProcess>
#include <filesystem>

#include "tests/app/run_command.h"
#include "tests/support/scratch.h"

namespace greenline {
namespace {

using testing::HasSubstr;

class ReportCommand : public testing::Test {
 protected:
  void SetUp() override {
    const std::string data = scratch.write(
        "pool.csv", "group,score,n\n<=50K,1,400\n<=50K,2,170\n<=50K,3,130\n<b>G,1,500\n<b>G,2,110\n<b>G,3,390\n");
    commandJson({"evaluate", data, "--group", "group", "--focus", "<=50K", "--weight", "n", "--rule", "score >= 3",
                 "--alternative", "score >= 2", "--save-project", project});
  }
  CommandResult report(const Words& more = {}) const {
    return runCommand(Words{"report", project, "--out", pdf} + more);
  }
  std::string printedText() const {
    QProcess reader;
    reader.start("pdftotext", {"-layout", QString::fromStdString(pdf), "-"});
    reader.waitForFinished();
    return reader.readAllStandardOutput().simplified().toStdString();
  }

  Scratch scratch;
  std::string project = scratch.path("plan.greenline");
  std::string pdf = scratch.path("plan.pdf");
};

TEST_F(ReportCommand, PrintsASavedQuestionWithUsersTextIntact) {
  const auto written = commandJson({"report", project, "--out", pdf, "--tables", scratch.path("tables")});
  EXPECT_TRUE(std::filesystem::exists(written["tables"].at(0).get<std::string>()));
  const std::string text = printedText();
  EXPECT_THAT(text, HasSubstr("selects 800, 37.5% <=50K"));
  EXPECT_THAT(text, HasSubstr("Current <b>G 1,000 390 39.0%"));
  EXPECT_THAT(text, HasSubstr("0.80 benchmark"));
  ASSERT_EQ(report({"--smallest-cell", "131"}).status, 0);
  EXPECT_THAT(printedText(), testing::Not(HasSubstr(" 130 ")));
}

TEST_F(ReportCommand, PrintsTheAnalystsWordsAsTheyAre) {
  std::string notes = "<b>First</b>\n";
  for (int word = 0; word < 2000; ++word) notes += "again ";
  ASSERT_EQ(report({"--title", "R&D <entry>", "--author", "Research", "--notes", notes + "last"}).status, 0);
  EXPECT_THAT(printedText(), testing::AllOf(testing::StartsWith("R&D <entry> Research"), HasSubstr("<b>First</b>"),
                                            HasSubstr(" last")));
}

TEST_F(ReportCommand, MarksEveryPageOfAnInternalCopyWhoseTablesALaterReportReplaces) {
  const Words tables = {"--tables", scratch.path("tables")};
  ASSERT_EQ(report(tables + Words{"--internal"}).status, 0);
  const QString text = QString::fromStdString(printedText());
  EXPECT_GT(text.count("INTERNAL COPY"), 1);
  EXPECT_EQ(text.count("INTERNAL COPY"), text.count(" · Greenline ") - 1);
  EXPECT_THAT(scratch.read("tables/04-groups.csv"), HasSubstr("INTERNAL COPY"));
  ASSERT_EQ(report(tables).status, 0);
  EXPECT_THAT(printedText() + scratch.read("tables/04-groups.csv"), testing::Not(HasSubstr("INTERNAL COPY")));
  EXPECT_EQ(report({"--internal", "--smallest-cell", "5"}).status, 2);
}

TEST_F(ReportCommand, StopsAtMovedOrChangedDataUntilToldWhatToDo) {
  const std::string moved = scratch.path("moved.csv");
  std::filesystem::rename(scratch.path("pool.csv"), moved);
  EXPECT_THAT(report().err, HasSubstr("--relink 'pool.csv=FILE'"));
  EXPECT_EQ(report({"--relink", "other.csv=" + moved}).status, 2);
  EXPECT_EQ(report({"--relink", "pool.csv=" + moved}).status, 0);
  scratch.write("pool.csv", scratch.read("moved.csv") + "<b>G,3,20\n");
  EXPECT_EQ(report().status, 1);
  EXPECT_EQ(report({"--accept-changed-data"}).status, 0);
}

TEST_F(ReportCommand, RefusesADamagedProjectAndNeverOverwritesAnInput) {
  EXPECT_EQ(runCommand({"report", project, "--out", project}).status, 2);
  EXPECT_EQ(runCommand({"report", project, "--out", scratch.path("pool.csv")}).status, 2);
  scratch.write("plan.greenline", "{");
  EXPECT_EQ(report().status, 1);
  EXPECT_FALSE(std::filesystem::exists(pdf));
}

}  // namespace
}  // namespace greenline
