#pragma once

#include "app/command.h"

namespace greenline {

Command occupationsCommand();
Command queriesCommand();

}  // namespace greenline
