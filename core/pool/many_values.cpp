#include "core/pool/many_values.h"

#include <fmt/format.h>

#include "core/base/format.h"

namespace greenline {

bool looksLikeId(std::size_t values, double rows) {
  constexpr std::size_t kFewestIds = 30;
  return values > kFewestIds && 2 * static_cast<double>(values) >= rows;
}

std::string idSentence(std::string_view column, std::size_t values, std::size_t rows) {
  return fmt::format(
      "\"{}\" looks like an ID: it has {} different values in {} rows. Choose a column of categories, such as race, "
      "sex or year.",
      column, formatCount(static_cast<double>(values)), formatCount(static_cast<double>(rows)));
}

}  // namespace greenline
