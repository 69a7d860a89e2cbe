#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/base/monitor.h"
#include "core/table/table.h"

namespace greenline {

struct RelatedList {
  std::string query;                 // This is empty for a plain list, or a reply that does not name its query.
  std::vector<std::string> entries;  // The most related comes first.
  std::string notice;                // This says what was assumed about this list.
};

struct RelatedSearches {
  std::vector<RelatedList> lists;
  std::vector<std::string> notices;

  // Returns the list of that query whatever its case, else one that names no query, else null.
  const RelatedList* find(std::string_view query) const;
};

// Reads the columns query, position and related_query, or a lone column as a plain list. Throws DataError.
RelatedSearches relatedFromTable(const Table& table);
// Reads a file that is such a table, or has one related search on each line. Throws DataError and Cancelled.
Table loadRelatedTable(const DataSource& source, const Monitor& monitor = {});

// Returns the text of the file in UTF-8, if it can be read and begins or is named as JSON is.
std::optional<std::string> jsonInFile(const std::string& path);
// Reads a saved reply in the Bing v7, SerpApi or OpenSearch suggestions shape. Throws DataError, naming `source`.
RelatedSearches relatedFromJson(std::string_view text, const std::string& source);

}  // namespace greenline
