#pragma once

#include <cstdio>
#include <stdexcept>
#include <string>

namespace greenline {

// Returns what a command prints. Throws if it fails.
inline std::string outputOf(const std::string& command) {
  FILE* pipe = popen((command + " 2>&1").c_str(), "r");
  std::string output;
  for (int byte = 0; (byte = std::fgetc(pipe)) != EOF;) output += static_cast<char>(byte);
  if (pclose(pipe) != 0)
    throw std::runtime_error(command + "\n" +
                             output.substr(output.size() - std::min<std::size_t>(2000, output.size())));
  return output;
}

}  // namespace greenline
