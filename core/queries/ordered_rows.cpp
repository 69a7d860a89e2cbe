#include "core/queries/ordered_rows.h"

#include <fmt/format.h>

#include <algorithm>
#include <unordered_map>

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/table/reference_table.h"

namespace greenline {

std::string queryOfRow(const Table& table, std::size_t row, std::size_t column) {
  const std::string_view query = trimmed(table.cell(row, column));
  if (query.empty()) {
    throw DataError(fmt::format("{}: {} is blank. Fill it in on every row, or remove the row.", table.placeOf(row),
                                table.columnNames()[column]));
  }
  return std::string(query);
}

std::vector<OrderedRows> rowsByQuery(const Table& table, std::size_t orderColumn, std::vector<std::string>& notices) {
  const std::size_t queryColumn = table.column("query");
  const std::string& orderName = table.columnNames()[orderColumn];
  const FigureColumn order = readFigures(table, orderColumn, notices);

  std::vector<OrderedRows> queries;
  std::unordered_map<std::string, std::size_t> indexOfQuery;
  for (std::size_t row = 0; row < table.rowCount(); ++row) {
    std::string query = queryOfRow(table, row, queryColumn);
    if (!order[row]) {
      throw DataError(
          fmt::format("{}: {} is missing. Number each query's rows from 1.", table.placeOf(row), orderName));
    }
    const auto [index, isNew] = indexOfQuery.emplace(nameKey(query), queries.size());
    if (isNew) queries.push_back({std::move(query), {}});
    queries[index->second].rows.push_back(row);
  }

  const auto orderOf = [&order](std::size_t row) { return *order[row]; };
  bool noticed = false;
  for (OrderedRows& query : queries) {
    std::ranges::stable_sort(query.rows, {}, orderOf);
    const auto tie = std::ranges::adjacent_find(query.rows, {}, orderOf);
    if (noticed || tie == query.rows.end()) continue;
    notices.push_back(fmt::format("{}: \"{}\" has the same {} twice. Such rows count in the order of the file.",
                                  table.placeOf(tie[1]), query.query, orderName));
    noticed = true;
  }
  return queries;
}

}  // namespace greenline
