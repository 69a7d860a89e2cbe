#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "core/analysis/analysis.h"

namespace greenline {

// The pool's rows, sorted into named parts.
struct Partition {
  struct Part {
    std::string name;
    bool inFocus = false;
    Totals mass;
    double rows = 0;
  };

  std::vector<Part> parts;
  std::vector<std::uint32_t> partOfRow;  // parts.size() for a row that is in none.
  std::size_t rowsInNone = 0;

  // For each part.
  std::vector<Totals> selectedMass(const Pool& pool, const Selection& selection) const;
};

// What every rule of an analysis is broken down by. Worked out once.
struct Analysis::Breakdowns {
  Partition groups;
  std::optional<Partition> intersections;
  std::optional<Partition> cohorts;
  std::vector<std::string> notices;
};

// Throws DataError for a column that is unknown or cannot serve.
Analysis::Breakdowns breakDown(const Table& table, const Pool& pool, const Request& request, const Monitor& monitor);

// The current rule, or the selection that a column marks.
Assessment assessCurrent(const Analysis& analysis, const Monitor& monitor);

}  // namespace greenline
