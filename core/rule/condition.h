#pragma once

#include <string>
#include <string_view>

namespace greenline {

enum class Direction { HigherIsBetter, LowerIsBetter };
enum class Comparison { AtLeast, Above, AtMost, Below };

// Returns ">=", ">", "<=" or "<".
std::string_view symbolOf(Comparison comparison);
// Returns "≥", ">", "≤" or "<".
std::string_view signOf(Comparison comparison);
// Returns AtLeast or AtMost.
Comparison inclusiveComparison(Direction direction);
Direction directionOf(Comparison comparison);

// A condition is a cutoff on one column.
struct Condition {
  std::string score;
  Comparison comparison = Comparison::AtLeast;
  double cutoff = 0;

  // A missing value (NaN) fails.
  bool passes(double value) const;
  Direction direction() const { return directionOf(comparison); }
  bool operator==(const Condition&) const = default;
};

}  // namespace greenline
