#include <gmock/gmock.h>

#include <fstream>

#include "tests/app/run_command.h"

namespace greenline {
namespace {

// The commands name their files from the folder that they were first kept in.
std::string relocated(const std::string& word) {
  for (const auto& [from, to] : {std::pair<std::string, std::string>("../../resources/", "/resources/data/"),
                                 {"../../cases/inputs/", "/tests/released/inputs/"}}) {
    if (word.starts_with(from)) return GREENLINE_SOURCE_DIR + to + word.substr(from.size());
  }
  return word;
}

TEST(Release1, EveryCommandStillGivesEveryFieldThatItGave) {
  const auto cases = nlohmann::json::parse(std::ifstream(GREENLINE_SOURCE_DIR "/tests/released/1/commands.json"));
  ASSERT_EQ(cases.size(), 9);
  for (const auto& released : cases) {
    Words words;
    for (const auto& word : released["args"]) words.push_back(relocated(word));
    const nlohmann::json answer = commandJson(words);
    for (const auto& [path, expected] : released["expect"].items()) {
      std::string pointer = "/" + path;
      std::ranges::replace(pointer, '.', '/');
      const nlohmann::json& got = answer.at(nlohmann::json::json_pointer(pointer));
      if (expected.is_number_float()) {
        EXPECT_NEAR(got.get<double>(), expected.get<double>(), 1e-9) << released["name"] << ": " << path;
      } else {
        EXPECT_EQ(got, expected) << released["name"] << ": " << path;
      }
    }
  }
}

}  // namespace

}  // namespace greenline
