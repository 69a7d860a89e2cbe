#pragma once

#include <string>
#include <vector>

#include "core/base/monitor.h"
#include "core/model/ranking.h"
#include "core/queries/related.h"
#include "core/queries/request.h"
#include "core/queries/results.h"

namespace greenline {

// The tables behind a QueryWork.
struct QueryData {
  // Throws DataError and Cancelled.
  explicit QueryData(const QueryWork& work, const Monitor& monitor = {});

  // Every query that has results or related searches, in alphabetical order.
  std::vector<std::string> queries() const;
  bool has(std::string_view query) const;
  // A query to start from, with both results and related searches if there is one.
  std::string example() const;

  LabelledResults results;
  RelatedSearches related;
  std::vector<std::string> credits;
};

// Listed are all the query's related searches, measured or not. An empty query stands for the example.
// Throws DataError for an unknown query or label.
Substitutes substituteQueries(const QueryData& data, const QueryRequest& request);
// Reads the tables first.
Substitutes substituteQueries(const QueryWork& work, const Monitor& monitor = {});

}  // namespace greenline
