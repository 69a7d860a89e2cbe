#pragma once

#include <vector>

#include "app/cli/command.h"

namespace greenline {

// Lists every command, in the order of the help.
std::vector<Command> allCommands();

}  // namespace greenline
