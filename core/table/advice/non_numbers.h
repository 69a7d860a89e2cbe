#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "core/table/cells/numbers.h"

namespace greenline {

// Describes a value that is neither a number nor missing.
struct NonNumber {
  std::string text;
  std::size_t rows = 0;
  std::optional<std::string> proposal;  // This is a number, or empty for missing.
};

struct NonNumbers {
  std::vector<NonNumber> values;  // The commonest comes first. A column of names gives only its first few hundred.
  bool complete = true;
  bool areDecisions = false;  // Such words serve as they are in a test, unlike bands and grades.

  // Says whether a number is proposed for any of them.
  bool readAsAmounts() const;
};

NonNumbers nonNumbersOf(const Column& column, const EntryValues& read);

// Returns the refusal of a column that has non-numbers. It lists them, and gives the remedy that suits them.
NotANumber refusalOfNonNumbers(const Table& table, std::size_t column, const EntryValues& read);

}  // namespace greenline
