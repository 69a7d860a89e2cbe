#pragma once

#include "app/cli/command.h"
#include "core/analysis/analysis.h"

namespace greenline {

void printSuggestJson(const Console& console, const Analysis& analysis);
// `alternative` may be null.
void printEvaluateJson(const Console& console, const Analysis& analysis, const Assessment* alternative);

}  // namespace greenline
