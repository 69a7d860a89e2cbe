#pragma once

#include <vector>

#include "app/cli/command.h"
#include "core/request/work.h"

namespace greenline {

// Lists the flags of `suggest` and `evaluate`.
std::vector<Flag> thresholdFlags();

// Reads the question that those flags ask. Throws UsageError, naming the flag.
ThresholdWork thresholdWorkFrom(const Arguments& arguments);

}  // namespace greenline
