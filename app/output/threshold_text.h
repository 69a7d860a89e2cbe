#pragma once

#include <iosfwd>

#include "core/analysis/analysis.h"

namespace greenline {

void printSuggestText(std::ostream& out, const Analysis& analysis);
// `alternative` may be null.
void printEvaluateText(std::ostream& out, const Analysis& analysis, const Assessment* alternative);

}  // namespace greenline
