#pragma once

#include <string>
#include <vector>

#include "core/import/preview.h"
#include "core/request/work.h"

namespace greenline {

// Whether the table has the work's groups and all its scores, so that the same question can be asked of it.
bool fits(const ThresholdWork& work, const Preview& preview);

// The preview's source with the work's codes for missing, and those of its ranks that the table can give.
DataSource withDerivationsOf(const ThresholdWork& work, const Preview& preview);

// The request without the columns, groups and filters that the table lacks.
Request trimmedTo(const Preview& preview, Request request);

// A group column, a focus group and a few scores, going by names and contents. It has no rule.
Request guessRequest(const Preview& preview);

}  // namespace greenline
