#pragma once

#include <cstddef>
#include <vector>

#include "core/base/monitor.h"
#include "core/table/cells/contents.h"
#include "core/table/cells/decimal_mark.h"

namespace greenline {

// A column's entries read as amounts, without refusing any.
struct EntryValues {
  MarkChoice choice;
  std::vector<double> values;        // NaN where missing or not a number.
  std::vector<std::uint32_t> words;  // The entries that are neither missing nor a number, in order.
};

EntryValues readEntries(const Table::Contents& contents, const Column& column, const Monitor& monitor);

}  // namespace greenline
