#pragma once

#include <string>
#include <vector>

#include "core/model/goal.h"
#include "core/model/pins.h"
#include "core/table/data_source.h"

namespace greenline {

struct QueryRequest {
  std::string query;
  std::string focus;  // This is a label of the results.
  GoalSpec goal;

  bool operator==(const QueryRequest&) const = default;
};

// Counts one label of the results as another or, if `to` is empty, leaves its results out.
struct LabelChange {
  std::string from;
  std::string to;

  bool operator==(const LabelChange&) const = default;
};

// Each table is typed text (CSV), else a file, else the built-in sample.
struct QueryWork {
  DataSource results;
  DataSource related;
  std::string typedResults;
  std::string typedRelated;
  QueryRequest request;
  std::string substitute;  // The user is looking at this substitute.
  std::vector<std::string> pinned;
  std::vector<ShelvedPins> shelved{};
  std::vector<LabelChange> labelChanges{};  // All apply at once, so none acts on the result of another.

  bool operator==(const QueryWork&) const = default;
};

}  // namespace greenline
