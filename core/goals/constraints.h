#pragma once

#include <functional>
#include <optional>
#include <span>
#include <vector>

#include "core/pool/pool.h"
#include "core/search/tally.h"

namespace greenline {

// A constraint states a limit on rules as parts to add to the tally, and inequalities on those parts.
struct Constraint {
  std::size_t parts = 0;
  // Fills in what a row adds to those parts: whole numbers, none negative.
  std::function<void(std::size_t row, std::span<double> parts)> contribute;
  bool dependsOnGroupAlone = false;  // If set, rows of one group and weight can share a tally.
  std::vector<Inequality> inequalities;
};

// The constraints' parts follow the base parts of a tally, in the order of the list. The pool must outlive them.
// Throws UsageError and DataError for a limit that cannot be applied to this pool.
std::vector<Constraint> constraintsOf(const Pool& pool, const Limits& limits);

}  // namespace greenline
