#pragma once

#include <cstdint>

namespace greenline {

// A grade is a measure's value in whole steps of 1e-12, which hides rounding noise and still gives a total order.
using Grade = std::int64_t;
inline constexpr double kGradesPerUnit = 1e12;
inline Grade gradeOf(double value) {
  const double halfUp = value * kGradesPerUnit + 0.5;
  return static_cast<Grade>(halfUp);
}

}  // namespace greenline
