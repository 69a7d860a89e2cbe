#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "core/model/goal.h"

namespace greenline {

enum class Status { Optimal, Unreachable, TimeLimit };

// As in the JSON.
constexpr std::string_view statusName(Status status) {
  return status == Status::Optimal ? "optimal" : status == Status::Unreachable ? "unreachable" : "time_limit";
}

// Where a criterion of any kind stands on the two measures.
struct Standing {
  std::optional<double> share;  // Undefined when nobody is selected, or no figure is published.
  std::optional<double> diversity;
  double similarity = 0;

  bool operator==(const Standing&) const = default;
};

// The answer for any kind of criterion. `Entry` derives from Standing.
template <typename Entry>
struct Answer {
  Goal goal;
  Status status = Status::Optimal;
  Entry current;
  std::vector<Entry> suggestions;  // Most similar first.
  std::optional<Entry> closest;    // When nothing qualifies: the most diverse candidate.
  std::vector<Entry> frontier;     // From most to least similar, each more diverse than all before it.
  // No candidate beats a point of the frontier by more than this on both measures. 0 when it is exact.
  double frontierTolerance = 0;
};

}  // namespace greenline
