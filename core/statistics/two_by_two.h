#pragma once

namespace greenline {

// How many of a group's applicants are selected. Both are whole numbers.
struct Passed {
  double selected = 0;
  double applicants = 0;
};

// The difference in rates over its standard error, were the true rates equal. Negative when the first is lower.
double pooledZ(Passed first, Passed second);

// Two-sided: the probability of all tables with the same margins that are no likelier than this one.
double fisherExact(Passed first, Passed second);

}  // namespace greenline
