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

std::string whyNotGroups(const ColumnSummary& column, std::size_t rows) {
  const std::size_t values = column.distinct.value_or(rows);
  if (values <= kMostListedCategories) return {};
  if (column.distinct && looksLikeId(values, static_cast<double>(rows))) return idSentence(column.name, values, rows);
  return fmt::format(
      "\"{}\" has more than {} different values, so it looks like an ID or a score. Choose a column of categories, "
      "such as race or sex.",
      column.name, kMostListedCategories);
}

}  // namespace greenline
