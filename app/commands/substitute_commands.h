#pragma once

#include "app/cli/command.h"

namespace greenline {

Command occupationsCommand();
Command queriesCommand();

}  // namespace greenline
