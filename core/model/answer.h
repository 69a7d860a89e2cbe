#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "core/model/goal.h"

namespace greenline {

enum class Status { Optimal, Unreachable, TimeLimit };

// Returns the name that the JSON uses.
constexpr std::string_view statusName(Status status) {
  return status == Status::Optimal ? "optimal" : status == Status::Unreachable ? "unreachable" : "time_limit";
}

// Says where a criterion of any kind stands on the two measures.
struct Standing {
  std::optional<double> share;  // This is unset when nobody is selected, or no figure is published.
  std::optional<double> diversity;
  double similarity = 0;

  bool operator==(const Standing&) const = default;
};

// Holds the answer for any kind of criterion. `Entry` derives from Standing.
template <typename Entry>
struct Answer {
  Goal goal;
  Status status = Status::Optimal;
  Entry current;
  std::vector<Entry> suggestions;  // The most similar comes first.
  std::optional<Entry> closest;    // When nothing qualifies, this is the most diverse candidate.
  std::vector<Entry> frontier;     // These run from most to least similar, each more diverse than all before it.
  // No candidate beats a point of the frontier by more than this on both measures. It is 0 when the frontier is exact.
  double frontierTolerance = 0;
};

}  // namespace greenline
