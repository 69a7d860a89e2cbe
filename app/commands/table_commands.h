#pragma once

#include "app/cli/command.h"

// These commands need no groups.
namespace greenline {

Command inspectCommand();
Command applyCommand();
Command translateCommand();

}  // namespace greenline
