#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/import/preview.h"
#include "core/request/request.h"

namespace greenline {

// Gives a few words for under the column's name, such as "200 to 800" or "5 values".
std::string captionOf(const ColumnSummary& column);
// Gives a sentence or two on what the column holds.
std::string descriptionOf(const ColumnSummary& column);
// Lists what should be looked at before the column is used.
std::vector<std::string> notesOn(const ColumnSummary& column);

// Returns the first column with notes, preferring those that the request uses.
std::optional<std::size_t> columnToLookAt(const Preview& preview, const Request& request);

}  // namespace greenline
