#pragma once

#include <cstdint>
#include <optional>
#include <string>

namespace greenline {

struct Plan {
  int scores = 1;
  double precision = 0.05;  // Of the share, either way.
  double selected = 0.25;   // The fraction of applicants that a rule selects.
  double confidence = 0.95;
  std::optional<double> cohortSize;  // When whole cohorts are drawn, not single rows.
};

// The fewest rows, or cohorts, at which the uniform interval has that precision whatever the share.
// Throws UsageError for a value out of range.
std::int64_t drawsNeeded(const Plan& plan);

// The same as a sentence.
std::string planSentence(const Plan& plan);

}  // namespace greenline
