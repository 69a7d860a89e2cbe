#pragma once

#include "app/cli/command.h"

// The commands that need a table but no groups.
namespace greenline {

Command inspectCommand();
Command applyCommand();
Command translateCommand();

}  // namespace greenline
