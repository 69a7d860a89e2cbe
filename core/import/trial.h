#pragma once

#include <string>
#include <vector>

#include "core/pool/pool.h"

namespace greenline {

inline constexpr Range kAboutTheSameSize{0.95, 1.05};

// Says what would come of opening a table with some roles.
struct Trial {
  Request request;         // This has a current rule, unless a column gives the current selection.
  bool ruleIsNew = false;  // A new rule selects about the top quarter on the first score.
  RowTally rows;
  std::vector<std::string> notices;
  double focusShare = 0;
};

// Throws whatever buildPool throws.
Trial tryRequest(const Table& table, const Request& request, const Monitor& monitor = {});

// Returns the request as a new question starts: with about as many seats as today, and a margin round the target of
// at most a quarter of it. The usual five points would let a small group go all but unselected.
Request asNewQuestion(const Trial& trial);

}  // namespace greenline
