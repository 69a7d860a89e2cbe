#pragma once

#include <vector>

#include "app/cli/command.h"
#include "core/model/goal.h"

// The flags that every kind of criterion takes.
namespace greenline {

Flag jsonFlag();
// --target, --min-diversity, --diversity and --json. The help gives `defaultTarget` as the default.
std::vector<Flag> goalFlags(const std::string& defaultTarget);
// --top and --chart.
std::vector<Flag> suggestionFlags();

// `goal` with whatever the flags change.
GoalSpec goalFrom(const Arguments& arguments, GoalSpec goal = {});
int topFrom(const Arguments& arguments);
// Refuses a bad name for the chart before the work, not after it.
void checkChartFlag(const Arguments& arguments);

void printWarnings(const Console& console, const std::vector<std::string>& warnings);

}  // namespace greenline
