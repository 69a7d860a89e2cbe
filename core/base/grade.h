#pragma once

#include <cstdint>

namespace greenline {

// A measure's value in whole steps of 1e-12. Comparing grades hides rounding noise and is still a total order.
using Grade = std::int64_t;
inline constexpr double kGradesPerUnit = 1e12;
inline Grade gradeOf(double value) {
  const double halfUp = value * kGradesPerUnit + 0.5;
  return static_cast<Grade>(halfUp);
}

}  // namespace greenline
