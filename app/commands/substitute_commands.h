#pragma once

#include "app/cli/command.h"

namespace greenline {

Command occupationsCommand();
Command requisitionsCommand();
Command queriesCommand();

}  // namespace greenline
