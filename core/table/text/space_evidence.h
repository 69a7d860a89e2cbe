#pragma once

#include "core/table/text/spaced_sample.h"

namespace greenline {

enum class SpaceEvidence { None, Doubtful, Clear };

// Weighs whether spaces separate the columns, or only the words of cells such as job titles. `rival` is the best of
// the other separators.
SpaceEvidence weighSpaces(const SpacedSample& sample, char rival);

}  // namespace greenline
