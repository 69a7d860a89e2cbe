#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "core/table/prepare/summary.h"

namespace greenline {

// A column looks like an ID when it has many values, and most of them belong to one row or two.
bool looksLikeId(std::size_t values, double rows);

// Says that a column looks like an ID, and what to choose in its place.
std::string idSentence(std::string_view column, std::size_t values, std::size_t rows);

// Says why a column has too many values to offer as groups, and returns nothing if it has few enough.
std::string whyNotGroups(const ColumnSummary& column, std::size_t rows);

}  // namespace greenline
