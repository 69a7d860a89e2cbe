#include "core/distribution/columns.h"

#include <algorithm>

#include "core/table/cell_text.h"

namespace greenline {

std::vector<std::string> numericColumns(const Table& table) {
  constexpr std::size_t kCellsRead = 2000;
  std::vector<std::string> names;
  for (std::size_t column = 0; column < table.columnNames().size(); ++column) {
    int numbers = 0;
    int words = 0;
    for (std::size_t row = 0; row < table.rowCount(); row += table.rowCount() / kCellsRead + 1) {
      const std::string_view cell = table.cell(row, column);
      if (!isUsualMissingCode(cell)) ++(isNumber(cell) ? numbers : words);
    }
    if (numbers > 0 && numbers >= words) names.push_back(table.columnNames()[column]);
  }
  return names;
}

std::vector<CategoryCount> countCategories(const Table& table, const std::string& column, std::size_t most) {
  Categories categories = table.categories(table.column(column));
  std::vector<CategoryCount> counts;
  for (std::string& name : categories.names) counts.push_back({std::move(name)});
  for (std::size_t row = 0; row < table.rowCount(); ++row) {
    if (categories[row] != Categories::kBlank) ++counts[categories[row]].rows;
  }
  std::ranges::stable_sort(counts, std::greater(), &CategoryCount::rows);
  counts.resize(std::min(counts.size(), most));
  return counts;
}

}  // namespace greenline
