#pragma once

#include <string>
#include <string_view>

#include "core/table/table.h"

namespace greenline {

// Says how a variable of an SPSS, Stata or SAS file counts time, going by its display format.
struct DateFormat {
  enum class Shape { NoDate, Date, DateAndTime, Time, TimeOfDay, PartOfYear };

  Shape shape = Shape::NoDate;
  double epoch = 0;  // This is in seconds since 1970.
  double secondsPerUnit = 1;
  int partsPerYear = 1;  // Stata also counts in weeks, months, quarters and halves.

  std::string isoText(double value) const;
};

DateFormat dateFormatOf(FileKind kind, std::string_view displayFormat);
// Leaves out the width and the case: RACE8.2 is "race". The name of a SAS format never ends in a digit.
std::string sasFormatName(std::string_view displayFormat);

}  // namespace greenline
