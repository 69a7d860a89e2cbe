#pragma once

#include <functional>
#include <string>
#include <vector>

#include "core/import/preview.h"
#include "core/request/work.h"

namespace greenline {

// Says whether the table has the work's groups and all its scores, so that the same question can be asked of it.
bool fits(const ThresholdWork& work, const Preview& preview);

// Returns the source of a preview that has no steps yet, with those of the work that can be repeated on it.
DataSource withRepeatedSteps(const ThresholdWork& work, const Preview& preview);

// Returns the request without the roles, conditions and tests that rest on these columns.
Request withoutColumns(Request request, const std::function<bool(const std::string&)>& isAbsent);
// Returns the request without the columns, groups, filters and context tests that the table lacks.
Request trimmedTo(const Preview& preview, Request request);

// Guesses a group column, a focus group and a few scores from names and contents, and takes the file's own weight. The
// request has no rule, and searches every form.
Request guessRequest(const Preview& preview);

}  // namespace greenline
