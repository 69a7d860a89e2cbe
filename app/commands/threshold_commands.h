#pragma once

#include "app/cli/command.h"

namespace greenline {

Command suggestCommand();
Command evaluateCommand();
Command sampleSizeCommand();

}  // namespace greenline
