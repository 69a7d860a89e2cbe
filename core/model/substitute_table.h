#pragma once

#include <string>
#include <vector>

#include "core/model/ranking.h"

namespace greenline {

struct SubstituteColumn {
  std::string heading;
  std::string explanation;
  bool numeric = true;
};

// These give the columns of a table of candidates, and one candidate's cells. The name comes first.
std::vector<SubstituteColumn> substituteColumns(const Substitutes& answer);
std::vector<std::string> substituteCells(const Substitutes& answer, const Candidate& candidate);

}  // namespace greenline
