#pragma once

#include <cstddef>
#include <vector>

#include "core/base/monitor.h"
#include "core/table/cells/contents.h"
#include "core/table/cells/decimal_mark.h"

namespace greenline {

// Holds a column's entries read as amounts, without refusing any.
struct EntryValues {
  MarkChoice choice;
  std::vector<double> values;        // An entry that is missing or not a number is NaN.
  std::vector<std::uint32_t> words;  // These entries, in order, are neither missing nor a number.
};

EntryValues readEntries(const Table::Contents& contents, const Column& column, const Monitor& monitor);

}  // namespace greenline
