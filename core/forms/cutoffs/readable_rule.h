#pragma once

#include <span>

#include "core/forms/cutoffs/searched_axis.h"
#include "core/search/cuts.h"

namespace greenline {

// Returns the rule that selects what the cuts do, with the shortest numbers and no condition that does nothing. The
// cuts must select somebody.
Rule readableRule(const Pool& pool, std::span<const SearchedAxis> axes, const Cuts& cuts);

// Returns the user's own rule in place of `found`, which selects the same people, if it is as short and no step or
// range is set.
Rule withNumbersOf(const Rule& own, Rule found, const Pool& pool, std::span<const SearchedAxis> axes);

}  // namespace greenline
