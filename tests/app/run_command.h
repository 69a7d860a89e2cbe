#pragma once

#include <nlohmann/json.hpp>
#include <sstream>
#include <string>
#include <vector>

#include "app/commands/command_line.h"

namespace greenline {

using Words = std::vector<std::string>;

inline Words operator+(Words first, const Words& second) {
  first.insert(first.end(), second.begin(), second.end());
  return first;
}

struct CommandResult {
  int status = 0;
  std::string out;
  std::string err;
};

inline CommandResult runCommand(const Words& words) {
  std::ostringstream out;
  std::ostringstream err;
  const int status = runCommandLine(words, {out, err});
  return {status, out.str(), err.str()};
}

// Throws, with the command's message, unless it answers.
inline nlohmann::json commandJson(const Words& words) {
  const CommandResult result = runCommand(words + Words{"--json"});
  if (result.status != 0) throw std::runtime_error(result.err);
  return nlohmann::json::parse(result.out);
}

}  // namespace greenline
