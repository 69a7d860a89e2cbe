#pragma once

#include <cstddef>
#include <optional>

#include "core/table/cells/contents.h"

namespace greenline {

// Looks only at the columns that mostly hold numbers.
MarkEvidence findMarkEvidence(const Table::Contents& contents);

struct MarkChoice {
  enum class Basis { Settled, Assumed, Unknown };

  DecimalMark mark = DecimalMark::Point;
  Basis basis = Basis::Settled;
  std::size_t doubtfulEntry = 0;  // Unless the mark is settled, this entry reads both ways, as 1,234 does.
};

// Chooses one mark for the whole column. It goes by the user's choice, else the column's own cells, else the other
// columns, else the separator.
MarkChoice chooseDecimalMark(const Table::Contents& contents, const Column& column);

}  // namespace greenline
