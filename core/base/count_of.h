#pragma once

#include <fmt/format.h>

#include <cstddef>
#include <string>
#include <string_view>

#include "core/base/format.h"

namespace greenline {

// Gives text such as "1 row" and "1,200 rows".
inline std::string countOf(std::size_t count, std::string_view noun) {
  return fmt::format("{} {}{}", formatCount(static_cast<double>(count)), noun, count == 1 ? "" : "s");
}

}  // namespace greenline
