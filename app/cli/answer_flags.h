#pragma once

#include <vector>

#include "app/cli/command.h"
#include "core/model/goal.h"

// Every kind of criterion takes these flags.
namespace greenline {

Flag jsonFlag();
Flag chartFlag();
// Lists --target, --min-diversity and --diversity. The help gives `defaultTarget` as the default.
std::vector<Flag> goalFlags(const std::string& defaultTarget);

// Returns `goal` with whatever the flags change.
GoalSpec goalFrom(const Arguments& arguments, const GoalSpec& goal = {});
// Refuses a bad name for the chart before the work, not after it.
std::optional<OutputFile> claimChart(const Arguments& arguments, OutputGuard& guard);

void printWarnings(const Console& console, const std::vector<std::string>& warnings);

}  // namespace greenline
