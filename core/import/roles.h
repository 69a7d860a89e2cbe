#pragma once

#include <string>
#include <string_view>

#include "core/request/work.h"

namespace greenline {

enum class Role {
  Unused,
  HigherScore,
  LowerScore,
  Group,
  CountWeight,
  SurveyWeight,
  Weight,
  Probability,
  Outcome,
  Cohort,
  CurrentSelection
};

// Gives Role::Weight for a weight whose kind is left to its values.
Role roleOf(const Request& request, std::string_view column);

// Takes the column's other roles away, with the conditions and limits that rested on them.
Request withRole(Request request, const std::string& column, Role role);

// Returns `before` with new data and a new request, and without whatever no longer applies.
ThresholdWork revisedWork(const ThresholdWork& before, const DataSource& data, const Request& request);

}  // namespace greenline
