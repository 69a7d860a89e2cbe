#pragma once

#include <vector>

#include "app/cli/command.h"
#include "core/request/work.h"

namespace greenline {

// The flags of `suggest` and `evaluate`.
std::vector<Flag> thresholdFlags();

// The question that they ask. Throws UsageError, naming the flag.
ThresholdWork thresholdWorkFrom(const Arguments& arguments);

}  // namespace greenline
