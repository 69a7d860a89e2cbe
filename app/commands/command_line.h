#pragma once

#include <string>
#include <vector>

#include "app/cli/command.h"

namespace greenline {

// Runs the program on the words after its name, and returns the exit status.
int runCommandLine(const std::vector<std::string>& words, const Console& console);

}  // namespace greenline
