#pragma once

#include <functional>
#include <optional>
#include <span>
#include <vector>

#include "core/search/tally.h"
#include "core/thresholds/pool.h"

namespace greenline {

// A limit on rules, as parts to add to the tally and inequalities on them.
struct Constraint {
  std::size_t parts = 0;
  // Fills in what a row adds to those parts: whole numbers, none negative.
  std::function<void(std::size_t row, std::span<double> parts)> contribute;
  bool dependsOnGroupAlone = false;  // Then rows of one group and weight can share a tally.
  std::vector<Inequality> inequalities;
};

// Each returns nothing if the limits do not ask for it. Its parts start at `firstPart`.
using ConstraintMaker = std::optional<Constraint> (*)(const Pool& pool, const Limits& limits, std::size_t firstPart);

std::optional<Constraint> impactRatioConstraint(const Pool& pool, const Limits& limits, std::size_t firstPart);
std::optional<Constraint> outcomeFloorConstraint(const Pool& pool, const Limits& limits, std::size_t firstPart);

}  // namespace greenline
