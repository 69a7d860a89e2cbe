#pragma once

#include <optional>
#include <string>

#include "core/table/data_source.h"
#include "core/table/text/space_layout.h"

namespace greenline {

// Says how the rows of a file are split into cells.
struct Separation {
  char separator = ',';
  SpaceLayout spaces;  // This applies only if the separator is the space.
  // Between spaces, a cell that is left out may come from any column, so the rest cannot be placed.
  bool needsWholeRows = false;
  std::optional<std::string> notice;
};

// Goes by the options, else by a first line such as "sep=;", else by what splits the first rows most evenly. A "sep="
// line is blanked, to keep the line numbers.
Separation chooseSeparation(std::string& head, const ReadOptions& options);

}  // namespace greenline
