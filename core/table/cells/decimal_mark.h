#pragma once

#include <cstddef>
#include <optional>

#include "core/table/cells/contents.h"

namespace greenline {

// From the columns that mostly hold numbers.
MarkEvidence findMarkEvidence(const Table::Contents& contents);

struct MarkChoice {
  enum class Basis { Settled, Assumed, Unknown };

  DecimalMark mark = DecimalMark::Point;
  Basis basis = Basis::Settled;
  std::size_t doubtfulEntry = 0;  // Unless settled: one such as 1,234 that reads both ways.
};

// One mark for the whole column: the user's, else what its own cells show, else the other columns, else the separator.
MarkChoice chooseDecimalMark(const Table::Contents& contents, const Column& column);

}  // namespace greenline
