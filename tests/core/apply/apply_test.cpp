#include "core/apply/apply.h"

#include <fmt/format.h>
#include <gmock/gmock.h>
#include <sqlite3.h>

#include <filesystem>
#include <random>

#include "core/rule/translate.h"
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

// The last column of each row, in order of the first.
std::vector<std::uint8_t> decisionsOfSqlite(const std::string& statements) {
  sqlite3* database = nullptr;
  sqlite3_open(":memory:", &database);
  std::vector<std::uint8_t> decisions;
  const auto takeRow = [](void* out, int count, char** cells, char**) {
    auto& list = *static_cast<std::vector<std::uint8_t>*>(out);
    const std::size_t row = std::stoul(cells[0]);
    list.resize(std::max(list.size(), row + 1));
    list[row] = std::stoi(cells[count - 1]);
    return 0;
  };
  EXPECT_EQ(sqlite3_exec(database, statements.c_str(), takeRow, &decisions, nullptr), SQLITE_OK)
      << sqlite3_errmsg(database);
  sqlite3_close(database);
  return decisions;
}

TEST(Translate, SqliteSelectsTheSameRows) {
  std::mt19937 random(1);
  const auto score = [&] {
    return random() % 8 == 0   ? "NULL"
           : random() % 8 == 0 ? "99"
                               : fmt::format("{}", (static_cast<int>(random() % 20) - 5) / 2.0);
  };
  std::string csv = "id,\"a \"\"b\"\"; --\",order,school\n";
  std::string sql = R"(CREATE TABLE "my table" (id, "a ""b""; --" REAL, "order" REAL, school);)";
  for (int row = 0; row < 200; ++row) {
    const std::string cells = fmt::format("{},{},{},", row, score(), score());
    const std::string school = random() % 20 == 0 ? "" : std::to_string(random() % 16);
    csv += cells + school + '\n';
    sql += fmt::format(R"(INSERT INTO "my table" VALUES ({}{});)", cells, school.empty() ? "NULL" : school);
  }
  const DataSource source{.options = {.missingCodes = {"99"}},
                          .ranks = {{"top", "order", "school"}, {"low", "order", "school", true}}};
  const Table table = withRanks(parseTable(csv, "t", source.options), source.ranks);
  for (int trial = 0; trial < 150; ++trial) {
    Rule rule;
    for (const std::string name : {"a \"b\"; --", "order", "top", "low"}) {
      // Eighths of a school fall on halves, where rounding differs between programs.
      const double cutoff =
          name.size() == 3 ? std::floor(12.5 * (random() % 8)) + (random() % 3) / 2.0 : (random() % 12) / 2.0 - 2;
      if (random() % 3 == 0) rule.conditions.push_back({name, static_cast<Comparison>(random() % 4), cutoff});
    }
    ASSERT_EQ(decisionsOfSqlite(sql + ruleAsSql(rule, source, "main.my table")), decide(table, rule).selected)
        << formatRule(rule);
  }
}

TEST(Translate, AFormulaPointsAtTheFirstRowAndFailsMissingScores) {
  const DataSource source{.options = {.missingCodes = {"999", "waived"}}};
  const Table table = parseTable("Title,,\n\n,sat,\"class\nrank\"\n,1300,5%\n,1100,20%\n", "t", source.options);
  EXPECT_EQ(ruleAsFormula(parseRule("sat >= 900 and \"class rank\" < 10"), source, table),
            "=IF(AND(IF(ISNUMBER(B4),AND(B4>=900,B4<>999),FALSE),IF(ISNUMBER(C4),C4<10%,FALSE)),1,0)");
  EXPECT_EQ(ruleAsFormula({}, source, table), "=1");
}

TEST(Translate, AFormulaTakesNoSchoolsNameForAPattern) {
  const DataSource source{.ranks = {{"top", "x", "school"}}};
  const Table table = withRanks(parseTable("x,school\n1,a*\n2,ab\n"), source.ranks);
  EXPECT_THAT(ruleAsFormula(parseRule("top <= 50"), source, table),
              testing::HasSubstr(R"(B$2:B$3,"="&SUBSTITUTE(SUBSTITUTE(SUBSTITUTE(B2,"~","~~"),"*","~*"),"?","~?"))"));
}

}  // namespace
}  // namespace greenline
