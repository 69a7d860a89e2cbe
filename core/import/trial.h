#pragma once

#include <string>
#include <vector>

#include "core/pool/pool.h"

namespace greenline {

// Says what would come of opening a table with some roles.
struct Trial {
  Request request;         // This has a current rule, unless a column gives the current selection.
  bool ruleIsNew = false;  // A new rule selects about the top quarter on the first score.
  RowTally rows;
  std::vector<std::string> notices;
};

// Throws whatever buildPool throws.
Trial tryRequest(const Table& table, const Request& request, const Monitor& monitor = {});

}  // namespace greenline
