#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "core/import/preview.h"
#include "core/request/request.h"

namespace greenline {

struct ListedValue {
  std::string value;  // This is empty for the blank cells.
  std::size_t rows = 0;
  std::optional<std::string> change;  // An empty text is missing.
  bool proposed = false;              // The change is yet to be confirmed.
};

// Holds those of a column's values that the user may want to change, with the changes so far.
struct ValueList {
  std::string column;
  std::vector<ListedValue> values;
  bool complete = true;  // A column of many values lists only its words and likely codes.
  bool proposesAmounts = false;
};

// Bands are left as they are in a column that serves as groups.
enum class ColumnUse { Unsettled, Groups };
ColumnUse useOf(const Request& request, const std::string& column);

// Lists the values as the file has them, with its proposals first. The column must not be a derived one.
ValueList valuesToRecode(const Preview& preview, const std::string& column, ColumnUse use, const Monitor& monitor = {});
// Lists the values as they are after recoding.
ValueList valuesToName(const Preview& preview, const std::string& column, const Monitor& monitor = {});

// Returns the changes in the list, without those that change nothing.
std::vector<Recode> changesIn(const ValueList& list);

}  // namespace greenline
