#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "core/table/table.h"

namespace greenline {

// The columns worth offering as scores: most of what a sample of their cells holds is numbers.
std::vector<std::string> numericColumns(const Table& table);

struct CategoryCount {
  std::string name;
  std::size_t rows = 0;
};
// The largest first, and no more than `most`. Throws DataError for an unknown column.
std::vector<CategoryCount> countCategories(const Table& table, const std::string& column, std::size_t most);

}  // namespace greenline
