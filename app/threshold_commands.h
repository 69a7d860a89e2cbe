#pragma once

#include "app/command.h"

namespace greenline {

Command suggestCommand();
Command evaluateCommand();
Command sampleSizeCommand();

}  // namespace greenline
