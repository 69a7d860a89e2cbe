#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "core/rule/condition.h"

namespace greenline {

// Holds text read in the simplest way, in which everything before a comparison is one column's name.
struct CutoffList {
  std::vector<Condition> conditions;
  // These two point into the text, with an entry for each condition. A name keeps its quotes here.
  std::vector<std::string_view> names;
  std::vector<std::string_view> cutoffs;
};

// Scripts rely on this reading, so it comes before the grammar wherever it fits the table. Returns nothing unless the
// whole text is such conditions joined by `and`.
std::optional<CutoffList> readCutoffList(std::string_view text);

}  // namespace greenline
