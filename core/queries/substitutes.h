#pragma once

#include <string>
#include <vector>

#include "core/base/monitor.h"
#include "core/model/ranking.h"
#include "core/queries/related.h"
#include "core/queries/request.h"
#include "core/queries/results.h"

namespace greenline {

inline constexpr double kDefaultQueryTarget = 0.5;

// Holds the tables behind a QueryWork. Any number of threads may call its const functions at once.
struct QueryData {
  // Throws DataError and Cancelled.
  explicit QueryData(const QueryWork& work, const Monitor& monitor = {});

  // Lists every query that has results or related searches, in alphabetical order.
  std::vector<std::string> queries() const;
  // Lists the queries that hold the text, or else the one that it is likely a misspelling of.
  std::vector<std::string> queriesLike(std::string_view text) const;
  bool has(std::string_view query) const;
  // Returns a query to start from, with both results and related searches if there is one.
  std::string example() const;

  Hashes hashes;
  LabelledResults results;
  RelatedSearches related;
  std::vector<std::string> credits;
};

// Says which of the two tables a file is, by what it holds. Throws DataError if it cannot be read.
DataSource QueryWork::*roleAmongQueryTables(const DataSource& source, const Monitor& monitor = {});

// Reads text typed or pasted in, with commas between its cells and headings on its first line.
Table typedTable(std::string_view text);

// The answer lists all the query's related searches, with those not measured last. An empty query stands for the
// example. Throws DataError for an unknown query or label.
Substitutes substituteQueries(const QueryData& data, const QueryRequest& request);
// Reads the tables first.
Substitutes substituteQueries(const QueryWork& work, const Monitor& monitor = {});

}  // namespace greenline
