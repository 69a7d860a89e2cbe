#pragma once

#include "app/cli/command.h"

namespace greenline {

Command reportCommand();

}  // namespace greenline
