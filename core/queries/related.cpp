#include "core/queries/related.h"

#include <fmt/format.h>

#include <algorithm>

#include "core/queries/ordered_rows.h"
#include "core/table/reference_table.h"

namespace greenline {

const RelatedList* RelatedSearches::find(std::string_view query) const {
  const auto found = std::ranges::find_if(
      lists, [&](const RelatedList& list) { return list.query.empty() || nameKey(list.query) == nameKey(query); });
  return found == lists.end() ? nullptr : &*found;
}

RelatedSearches relatedFromTable(const Table& table) {
  const std::size_t entries = columnCalled(table, {"related_query"});
  const std::size_t positionColumn = columnCalled(table, {"position", "rank"});
  const Numbers positions = table.numbers(positionColumn);

  RelatedSearches related{{}, table.notices()};
  for (const OrderedRows& query : rowsByQuery(table, positionColumn, related.notices)) {
    RelatedList& list = related.lists.emplace_back();
    list.query = query.query;
    for (const std::size_t row : query.rows) {
      list.entries.push_back(queryOfRow(table, row, entries));
      if (!list.notice.empty() || positions[row] == static_cast<double>(list.entries.size())) continue;
      list.notice = fmt::format("{}: the positions for \"{}\" do not run 1, 2, 3, so they are renumbered in order.",
                                table.placeOf(row), list.query);
    }
  }
  return related;
}

}  // namespace greenline
