#include <gmock/gmock.h>

#include <nlohmann/json.hpp>
#include <sstream>

#include "app/commands/command_line.h"
#include "tests/support/scratch.h"

namespace greenline {
namespace {

using testing::HasSubstr;

class SubstituteCommands : public testing::Test {
 protected:
  int run(const std::vector<std::string>& words) {
    out.str({});
    return runCommandLine(words, {out, err});
  }

  std::ostringstream out;
  std::ostringstream err;
};

TEST_F(SubstituteCommands, OccupationsAnswersInJsonWithinItsLimits) {
  ASSERT_EQ(run({"occupations", "coder", "--json", "--top", "1"}), 0) << err.str();
  auto json = nlohmann::json::parse(out.str());
  EXPECT_EQ(json["current"]["name"], "Computer programmers");
  ASSERT_EQ(json["suggestions"].size(), 1U);
  EXPECT_EQ(json["suggestions"][0]["similarity"], 0.75);
  EXPECT_THAT(err.str(), HasSubstr("is taken to mean"));

  ASSERT_EQ(run({"occupations", "coder", "--json", "--max-distance", "2", "--min-workers", "1000000"}), 0);
  json = nlohmann::json::parse(out.str());
  EXPECT_EQ(json["status"], "unreachable");
  EXPECT_EQ(json["closest"]["name"], "Software developers");
}

TEST_F(SubstituteCommands, QueriesPrintsATableWithItsSourcesAndWritesTheChart) {
  const Scratch scratch;
  ASSERT_EQ(run({"queries", "doctor", "--diversity", "at-least", "--chart", scratch.path("chart.svg")}), 0)
      << err.str();
  EXPECT_THAT(out.str(), testing::StartsWith("“nurse practitioner”: 84.6% women"));
  EXPECT_THAT(out.str(), HasSubstr("not measured"));
  EXPECT_THAT(out.str(), HasSubstr("model-labelled"));
  EXPECT_THAT(scratch.read("chart.svg"), HasSubstr("nurse practitioner"));
}

TEST_F(SubstituteCommands, TakesCodesForWithheldFigures) {
  const Scratch scratch;
  const std::string file = scratch.write("totals.csv", "query,results,women\ndoctor,10,2\nnurse,10,secret\n");
  EXPECT_EQ(run({"queries", "doctor", "--results", file}), 1);
  ASSERT_EQ(run({"queries", "nurse", "--results", file, "--missing", "secret"}), 0) << err.str();
  EXPECT_THAT(out.str(), HasSubstr("“nurse” (not measured)"));
}

TEST_F(SubstituteCommands, TellsBadUsageFromBadData) {
  EXPECT_EQ(run({"occupations", "engineer"}), 2);
  EXPECT_THAT(err.str(), HasSubstr("Civil engineers"));
  EXPECT_EQ(run({"occupations", " "}), 2);
  EXPECT_EQ(run({"queries", "doctor", "--target", "50"}), 2);
  EXPECT_EQ(run({"queries", "doctor", "--related", "no such file.json"}), 1);
  EXPECT_EQ(out.str(), "");
}

}  // namespace
}  // namespace greenline
