#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/table/prepare/summary.h"

namespace greenline {

struct Completions {
  std::size_t start = 0;  // A choice takes the place of the text from this byte to its end.
  std::vector<std::string> choices;
};

// Offers what could come next in a rule that has been typed this far: a column's values after a test of them, and
// otherwise the names of columns and the words of the language. The choices are quoted where they need it.
Completions completionsOf(std::string_view typed, std::span<const ColumnSummary> columns);

}  // namespace greenline
