#include <gmock/gmock.h>

#include "core/occupations/requisitions/requisition_list.h"
#include "core/table/load.h"
#include "tests/app/run_command.h"
#include "tests/support/small_onet.h"

namespace greenline {
namespace {

class RequisitionsCommand : public testing::Test {
 protected:
  nlohmann::json rowsOf(const char* name, const std::string& content, const Words& flags = {}) const {
    return commandJson(Words{"requisitions", scratch.write(name, content)} + flags)["requisitions"];
  }

  Scratch scratch;
};

TEST_F(RequisitionsCommand, TakesAPlainListWithCommasAndNoHeading) {
  const auto rows = rowsOf("titles.txt", "\xEF\xBB\xBFSoftware Engineer, Senior\r\n\r\nnurse\r\nXqzzy\r\n");
  ASSERT_EQ(rows.size(), 3U);
  EXPECT_EQ(rows[0]["title"], "Software Engineer, Senior");
  EXPECT_EQ(rows[0]["occupation"]["codes"], nlohmann::json{"15-1252"});
  EXPECT_EQ(rows[1]["match"], "unsure");
  EXPECT_EQ(rows[1]["line"], 3);
  EXPECT_TRUE(rows[1]["occupation"].is_null());
  EXPECT_EQ(rows[1]["choices"][0]["name"], "Registered nurses");
  EXPECT_EQ(rows[2]["match"], "not_found");
  EXPECT_EQ(rowsOf("one.csv", "Carpenter\n").size(), 1U);
  EXPECT_EQ(rowsOf("headed.csv", "Job Title\nCarpenter\n").size(), 1U);
}

TEST_F(RequisitionsCommand, AgreesWithTheCommandForOneTitle) {
  const Words flags{"--onet", writeFolder(scratch, "onet", smallOnet()), "--similarity", "related"};
  const auto row = rowsOf("titles.txt", "software engineer\n", flags)[0];
  ASSERT_EQ(row["alternatives"].size(), 2U);
  const auto single =
      commandJson(Words{"occupations", "software engineer", "--with", "13-1082", "--with", "15-1211"} + flags);
  EXPECT_EQ(row["occupation"], single["current"]);
  EXPECT_EQ(row["alternatives"][0], single["nearest"][0]);
  EXPECT_EQ(row["pool"], single["pool"]);
  EXPECT_NEAR(row["pool"]["share"].get<double>(), (2254 * 0.203 + 1150 * 0.437 + 569 * 0.44) / (2254 + 1150 + 569),
              1e-12);
}

TEST_F(RequisitionsCommand, KeepsTheUsersColumnsAndLetsACodeSettleATitle) {
  const std::string list = scratch.write("open.csv", "Req,Job title,SOC code\n007,nurse,29-1141\n=1+1,nurse,\n9,,\n");
  const CommandResult result = runCommand({"requisitions", list, "--out", scratch.path("out.csv")});
  EXPECT_THAT(result.out, testing::HasSubstr("Titles found: 1 of 2."));
  const Table out = loadTable({.path = scratch.path("out.csv")});
  ASSERT_EQ(out.rowCount(), 3U);
  EXPECT_EQ(out.cell(0, 0), "007");
  EXPECT_EQ(out.cell(0, out.column("Occupation")), "Registered nurses");
  EXPECT_EQ(out.cell(0, out.column("Code")), "29-1141");
  EXPECT_THAT(out.cell(0, out.column("Search string")), testing::HasSubstr("\" OR \""));
  EXPECT_EQ(out.cell(1, 0), "'=1+1");
  EXPECT_THAT(out.cell(1, out.column("Occupation")), testing::StartsWith("Perhaps Registered nurses (29-1141)"));
  EXPECT_EQ(out.cell(2, out.column("Match")), "No title");
}

TEST_F(RequisitionsCommand, RefusesWhatItWouldHaveToGuessOrWouldDestroy) {
  const std::string list = scratch.write("open.csv", "Req,Vacancy\n1,Carpenter\n");
  EXPECT_THAT(runCommand({"requisitions", list}).err, testing::HasSubstr("--title-column"));
  const Words named{"requisitions", list, "--title-column", "Vacancy"};
  EXPECT_EQ(commandJson(named)["requisitions"][0]["occupation"]["name"], "Carpenters");
  EXPECT_EQ(runCommand(named + Words{"--out", list}).status, 2);
  EXPECT_THAT(runCommand(named + Words{"--out", scratch.path("out.xlsx")}).err, testing::HasSubstr(".csv"));
  std::string tooMany;
  for (std::size_t line = 0; line <= kMostRequisitions; ++line) tooMany += "Cook\n";
  EXPECT_THAT(runCommand({"requisitions", scratch.write("all.txt", tooMany)}).err,
              testing::HasSubstr("limit is 10,000"));
}

}  // namespace
}  // namespace greenline
