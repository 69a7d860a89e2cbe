#pragma once

#include <cstdint>

namespace greenline {

// A rank is a value's place among the distinct values of a score: 0 is missing, 1 is the worst value, and so on up.
using Rank = std::int32_t;

}  // namespace greenline
