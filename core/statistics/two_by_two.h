#pragma once

namespace greenline {

// Says how many of a group's applicants are selected. Both are whole numbers.
struct SelectionCounts {
  double selected = 0;
  double applicants = 0;
};

// Returns the difference in rates over its standard error, were the true rates equal. The result is negative when the
// first rate is the lower.
double pooledZ(SelectionCounts first, SelectionCounts second);

// Returns the two-sided probability of all tables with the same margins that are no likelier than this one.
double fisherExact(SelectionCounts first, SelectionCounts second);

}  // namespace greenline
