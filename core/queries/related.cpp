#include "core/queries/related.h"

#include <fmt/format.h>

#include <algorithm>

#include "core/base/text.h"
#include "core/queries/ordered_rows.h"
#include "core/table/load.h"
#include "core/table/plain_list.h"
#include "core/table/reference_table.h"

namespace greenline {
namespace {

const Headings kListHeadings = {"related_query", "related_queries", "related_search", "related_searches",
                                "related",       "query",           "queries",        "suggestions"};
constexpr std::size_t kLinesSearchedForHeadings = 20;

RelatedSearches relatedFromList(const Table& table) {
  RelatedList list;
  // A list that can be read only once, as from a pipe, has had its first entry taken for a heading.
  if (table.format().headerLine > 0 && !findColumnCalled(table, kListHeadings)) list.entries = table.columnNames();
  for (std::size_t row = 0; row < table.rowCount(); ++row) {
    if (const std::string_view entry = trimmed(table.cell(row, 0)); !entry.empty()) list.entries.emplace_back(entry);
  }
  if (list.entries.empty()) throw DataError(table.name() + " has no related searches. Put one on each line.");
  // Nothing tells a title above the list from an entry, so the user is shown where it starts.
  list.notice = fmt::format("{} is taken as the related searches of the current query, starting with \"{}\".",
                            table.name(), excerpt(list.entries.front()));
  return {{std::move(list)}, noticesOfList(table)};
}

// Says whether what was read as a list is a table with some other separator than tabs.
bool hasLineOfHeadings(const Table& list) {
  for (std::size_t row = 0; row < std::min(list.rowCount(), kLinesSearchedForHeadings); ++row) {
    const std::string line = headingKey(list.cell(row, 0));
    if (line.find("related_query") != std::string::npos && line != "related_query") return true;
  }
  return false;
}

}  // namespace

const RelatedList* RelatedSearches::find(std::string_view query) const {
  const auto found = std::ranges::find_if(
      lists, [&](const RelatedList& list) { return list.query.empty() || nameKey(list.query) == nameKey(query); });
  return found == lists.end() ? nullptr : &*found;
}

Table loadRelatedTable(const DataSource& source, const Monitor& monitor) {
  if (!source.columnNames.empty()) return loadTable(source, monitor);
  Table table = loadListOrTable(source, kListHeadings, monitor);
  return table.columnNames().size() == 1 && hasLineOfHeadings(table) ? loadTable(source, monitor) : table;
}

RelatedSearches relatedFromTable(const Table& table) {
  if (table.columnNames().size() == 1) return relatedFromList(table);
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
