#include <fmt/format.h>
#include <gmock/gmock.h>

#include <QXmlStreamReader>
#include <filesystem>
#include <fstream>
#include <set>

#include "core/base/builtin.h"
#include "core/project/project_file.h"
#include "tests/app/run_command.h"
#include "tests/support/id_table.h"
#include "tests/support/scratch.h"
#include "tests/support/workbook_writer.h"

namespace greenline {
namespace {

namespace fs = std::filesystem;
using testing::HasSubstr;
using testing::Not;

class Writing : public testing::Test {
 protected:
  Words ask(const char* command) const {
    return {command, data, "--rule", "math >= 670", "--group", "race", "--focus", "Black"};
  }

  // Tries the file by its own name, and through a link with the ending that the flag wants.
  void expectRefused(const Words& command, const std::string& flag, const std::string& input,
                     const std::string& ending) {
    const std::string hash = hashOfFile(input);
    const std::string link = scratch.path("link" + ending);
    fs::remove(link);
    fs::create_symlink(input, link);
    EXPECT_EQ(runCommand(command + Words{flag, input}).status, 2) << command[0] << ' ' << flag << ' ' << input;
    EXPECT_THAT(runCommand(command + Words{flag, link}).err, HasSubstr("would overwrite")) << command[0] << ' ' << flag;
    EXPECT_EQ(hashOfFile(input), hash);
  }

  Scratch scratch;
  std::string data = scratch.write("pupils.csv", builtinFile("students_grade3.csv"));
  std::string project = scratch.path("plan.greenline");
};

TEST_F(Writing, NoOutputOfAnyCommandReplacesAnyInput) {
  const std::string second = scratch.write("second.csv", builtinFile("students_grade2.csv"));
  const Words validate = {"--validate", second};
  commandJson(ask("evaluate") + validate + Words{"--save-project", project});
  for (const std::string& input : {data, second}) {
    for (const char* flag : {"--changes", "--save-project", "--chart"})
      expectRefused(ask("suggest") + validate, flag, input, ".svg");
    for (const char* flag : {"--changes", "--save-project"}) {
      expectRefused(ask("evaluate") + validate + Words{"--alternative", "math >= 660"}, flag, input, ".csv");
    }
  }
  for (const std::string& input : {data, second, project}) {
    expectRefused({"report", project}, "--out", input, ".pdf");
    expectRefused({"report", project, "--out", scratch.path("new.pdf")}, "--tables", input, "");
  }
  expectRefused({"apply", data, "--rule", "math >= 670"}, "--out", data, ".csv");
  expectRefused({"apply", data, "--rule", "math >= 670"}, "--out", scratch.write("formats.sas7bcat", "labels"), ".csv");
  for (const char* table : {"--hierarchy", "--workforce", "--titles"})
    expectRefused({"occupations", "nurse", table, data}, "--chart", data, ".svg");
  for (const char* table : {"--results", "--related"})
    expectRefused({"queries", "nurse", table, data}, "--chart", data, ".svg");
}

TEST_F(Writing, AProjectAndItsReportCarryTheHashesOfTextAndOfWorkbooks) {
  const std::string workbook = scratch.write(
      "next.xlsx",
      zipOf(workbookParts({{"Pupils", rowsXmlOf({{"math", "race"}, {"700", "Black"}, {"600", "White"}})}})));
  for (const char* command : {"suggest", "evaluate"}) {
    commandJson(ask(command) + Words{"--validate", workbook, "--save-project", project});
    EXPECT_THAT(readProject(project).hashes,
                testing::UnorderedElementsAre(testing::Pair(testing::_, hashOfFile(data)),
                                              testing::Pair(testing::_, hashOfFile(workbook))));
  }
  commandJson({"report", project, "--out", "/dev/null", "--tables", scratch.path("tables")});
  EXPECT_THAT(scratch.read("tables/03-the-data.csv"),
              testing::AllOf(HasSubstr(hashOfFile(data)), HasSubstr(hashOfFile(workbook))));
}

TEST_F(Writing, TwoOutputsCannotShareAFile) {
  const std::string file = scratch.path("x.svg");
  for (const auto& [first, second] :
       {std::pair("--changes", "--save-project"), {"--changes", "--chart"}, {"--save-project", "--chart"}}) {
    EXPECT_EQ(runCommand(ask("suggest") + Words{first, file, second, file}).status, 2);
  }
  EXPECT_FALSE(fs::exists(file));

  std::ofstream printed(file);
  std::ostringstream errors;
  EXPECT_EQ(runCommandLine(ask("suggest") + Words{"--changes", file}, {printed, errors, file}), 2);
}

TEST_F(Writing, EveryCommandFailsIfItsAnswerCannotBePrinted) {
  commandJson(ask("evaluate") + Words{"--save-project", project});
  const std::vector<Words> commands = {ask("suggest"),
                                       ask("evaluate") + Words{"--json"},
                                       {"inspect", data},
                                       {"apply", data, "--rule", "math >= 670", "--out", "/dev/null"},
                                       {"translate", "--rule", "math >= 670", "--to", "sql"},
                                       {"occupations", "15-1252"},
                                       {"queries", "doctor"},
                                       {"sample-size", "--scores", "3", "--precision", "0.04", "--selected", "0.3"},
                                       {"report", project, "--out", "/dev/null"},
                                       {"--help"}};
  for (const Words& command : commands) {
    std::ofstream full("/dev/full");
    std::ostringstream errors;
    EXPECT_EQ(runCommandLine(command, {full, errors}), 1) << command[0];
    EXPECT_THAT(errors.str(), HasSubstr("No space left on device")) << command[0];
  }
}

TEST_F(Writing, AFullDiskIsNamedInEveryFormatOfChart) {
  for (const char* name : {"chart.png", "chart.svg", "chart.pdf"}) {
    fs::create_symlink("/dev/full", scratch.path(name));
    const CommandResult result = runCommand({"queries", "doctor", "--chart", scratch.path(name)});
    EXPECT_EQ(result.status, 1);
    EXPECT_THAT(result.err, HasSubstr("No space left on device"));
  }
}

TEST_F(Writing, ControlCharactersInCellsReachNeitherTheTerminalNorAnSvg) {
  const std::string group =
      "a\x1B[2J\a\xC2\x9B\xEF\xBF\xBF"
      "b";
  const std::string file =
      scratch.write("odd.csv", fmt::format("g,score,n{0}\n{0},1,{0}\n{0},3,1\nB,2,1\nB,3,1\nb ,1,1\n", group));
  const Words question = {"suggest", file, "--group", "g", "--rule", "score >= 3"};
  const std::vector<Words> commands = {question + Words{"--focus", "C"},
                                       question + Words{"--focus", "B", "--score", "x"},
                                       question + Words{"--focus", "B", "--score", "n" + group},
                                       question + Words{"--focus", group, "--chart", scratch.path("chart.svg")},
                                       {"inspect", file},
                                       {"inspect", file, "--json"}};
  for (const Words& command : commands) {
    const CommandResult result = runCommand(command);
    EXPECT_THAT(result.out + result.err, HasSubstr("[2J"));
    for (const char* control : {"\x1B", "\a", "\xC2\x9B"})
      EXPECT_THAT(result.out + result.err, Not(HasSubstr(control)));
  }
  EXPECT_EQ(commandJson({"inspect", file})["columns"][2]["name"], "n" + group);

  QXmlStreamReader svg(QByteArray::fromStdString(scratch.read("chart.svg")));
  while (!svg.atEnd()) svg.readNext();
  EXPECT_FALSE(svg.hasError()) << svg.errorString().toStdString();
  EXPECT_THAT(scratch.read("chart.svg"), HasSubstr("[2J"));
}

TEST_F(Writing, AColumnOfIdsIsPointedOutAndOnlyItsLargestGroupsArePrinted) {
  const std::string file = scratch.write("ids.csv", tableWithIds(3000));
  const Words question = {"evaluate", file, "--rule", "score >= 50", "--alternative", "score < 50"};
  for (const Words& roles :
       {Words{"--group", "id", "--focus", "p2999"}, Words{"--group", "sex", "--focus", "F", "--second-group", "id"},
        Words{"--group", "sex", "--focus", "F", "--cohort", "id"}}) {
    const CommandResult result = runCommand(question + roles);
    EXPECT_THAT(result.err, HasSubstr("\"id\" looks like an ID: it has 3,000 different values"));
    EXPECT_THAT(result.out, HasSubstr("Only the 20 largest of 3,000"));
    EXPECT_LT(std::ranges::count(result.out, '\n'), 100);
  }
  const Words byId = question + Words{"--group", "id", "--focus", "p2999"};
  EXPECT_THAT(runCommand(byId).out, HasSubstr("p2999 (under 2%)"));
  EXPECT_EQ(commandJson(byId)["current"]["groups"].size(), 3000);
}

TEST_F(Writing, AVeryWideHierarchyGivesASmallChartAndItsCoverageHasALimit) {
  std::string tree = "code,title,parent\nall,All,\n";
  std::string single = "occupation,soc_codes,employed_thousands,pct_women\n";
  std::string broad = single;
  for (int job = 0; job < 5000; ++job) {
    tree += fmt::format("n{0},Job {0},all\n", job);
    single += fmt::format("Job {0},n{0},9,{1}\n", job, job % 100);
    broad += fmt::format("Job {},all,9,50\n", job);
  }
  const Words command = {"occupations", "n5", "--hierarchy", scratch.write("tree.csv", tree), "--workforce"};
  commandJson(command + Words{scratch.write("single.csv", single), "--chart", scratch.path("chart.svg")});
  EXPECT_LT(scratch.read("chart.svg").size(), 500'000);
  EXPECT_THAT(runCommand(command + Words{scratch.write("broad.csv", broad)}).err,
              HasSubstr("line 1002: the rows up to here cover more than 5,000,000"));
}

class TablesFolder : public Writing {
 protected:
  CommandResult report(const Words& more = {}) const {
    return runCommand(Words{"report", project, "--out", scratch.path("plan.pdf"), "--tables", scratch.path("tables")} +
                      more);
  }
  std::set<std::string> names() const {
    std::set<std::string> found;
    for (const auto& entry : fs::directory_iterator(scratch.path("tables"))) found.insert(entry.path().filename());
    return found;
  }
  void addRelease1Tables() const { fs::copy(GREENLINE_SOURCE_DIR "/tests/released/tables", scratch.path("tables")); }

  const std::set<std::string> kOwn = {
      "01-side-by-side.csv", "02-the-question.csv",      "03-the-data.csv",
      "04-groups.csv",       "05-uncertainty.csv",       "06-alternatives-considered.csv",
      "07-shortfalls.csv",   "08-score-differences.csv", "09-columns-and-groups.csv",
      "10-at-a-glance.csv",  "11-gains-and-losses.csv",  "12-what-was-searched.csv"};
};

TEST_F(TablesFolder, EveryTableOfAnEarlierReportIsRemoved) {
  commandJson(ask("evaluate") + Words{"--second-group", "sex", "--save-project", project});
  SavedProject everything = readProject(project);
  everything.project.occupations.request.occupation = "Carpenters";
  everything.project.queries.request.query = "nurse";
  writeProject(project, everything);
  ASSERT_EQ(report({"--smallest-cell", "0"}).status, 0);
  ASSERT_EQ(names().size(), 17);
  // Each table that release 1 wrote keeps its number.
  for (const auto& released : fs::directory_iterator(GREENLINE_SOURCE_DIR "/tests/released/tables"))
    EXPECT_TRUE(names().contains(released.path().filename())) << released;

  commandJson(ask("evaluate") + Words{"--save-project", project});
  EXPECT_EQ(report().err, "");
  EXPECT_EQ(names(), kOwn);
}

TEST_F(TablesFolder, TheTablesOfAGoalAndAnOutcomeAreRemovedToo) {
  commandJson({"suggest", "--sample", "students", "--goal", "impact-ratio", "--also-group", "sex", "--outcome",
               "reading", "--rule", "math >= 660 and reading >= 600", "--save-project", project});
  ASSERT_EQ(report({"--smallest-cell", "0"}).status, 0);
  ASSERT_EQ(names().size(), 15);
  commandJson(ask("evaluate") + Words{"--save-project", project});
  EXPECT_EQ(report().err, "");
  EXPECT_EQ(names(), kOwn);
}

TEST_F(TablesFolder, Release1sTablesAreRemovedAndOtherFilesStay) {
  addRelease1Tables();
  ASSERT_EQ(names().size(), 11);
  std::set<std::string> expected = kOwn;
  for (const char* name : {"07-my-notes.csv", "05-groups-by-school.csv", "readme.txt"}) {
    scratch.write(std::string("tables/") + name, "\xEF\xBB\xBFmy,own\r\n");
    expected.insert(name);
  }
  commandJson(ask("evaluate") + Words{"--save-project", project});
  EXPECT_THAT(report().err, HasSubstr("05-groups-by-school.csv is not part of this report"));
  EXPECT_EQ(names(), expected);
}

TEST_F(TablesFolder, AFailedRunLeavesNoEarlierTable) {
  addRelease1Tables();
  fs::permissions(scratch.path("tables/04-groups.csv"), fs::perms::owner_read);
  commandJson(ask("evaluate") + Words{"--second-group", "sex", "--save-project", project});
  EXPECT_THAT(report().err, HasSubstr("incomplete"));
  EXPECT_THAT(names(), testing::ElementsAre("01-side-by-side.csv", "02-the-question.csv", "03-the-data.csv"));
}

TEST_F(TablesFolder, AnEarlierTableThatIsNowAnInputStays) {
  addRelease1Tables();
  commandJson({"evaluate", scratch.path("tables/05-groups-by-sex.csv"), "--rule", "Selected >= 10", "--group", "Rule",
               "--focus", "Current", "--save-project", project});
  EXPECT_EQ(report().status, 0);
  EXPECT_TRUE(names().contains("05-groups-by-sex.csv"));
}

TEST_F(TablesFolder, NothingIsWrittenIfATableWouldReplaceAnInputOrSomebodyElsesFile) {
  fs::create_directory(scratch.path("tables"));
  commandJson(ask("evaluate") + Words{"--save-project", project});
  data = scratch.write("tables/03-the-data.csv", builtinFile("students_grade3.csv"));
  EXPECT_THAT(report().err, HasSubstr("is not a table as Greenline wrote it"));
  commandJson(ask("evaluate") + Words{"--save-project", project});
  EXPECT_THAT(report().err, HasSubstr("an input of this work"));
  EXPECT_EQ(names().size(), 1);
  EXPECT_FALSE(fs::exists(scratch.path("plan.pdf")));
  EXPECT_EQ(scratch.read("tables/03-the-data.csv"), builtinFile("students_grade3.csv"));
}

}  // namespace

}  // namespace greenline
