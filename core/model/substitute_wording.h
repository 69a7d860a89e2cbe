#pragma once

#include <string>
#include <vector>

#include "core/model/ranking.h"

// The window, the commands and the report share these words about occupations and queries.
namespace greenline {

inline constexpr std::string_view kNoisyWorkforce =
    "Noisy: the share rests on few workers, and may be off by several points.";
inline constexpr std::string_view kCatchAll =
    "Catch-all: a remainder of assorted jobs, not one that could be advertised.";

// Gives, for example, "Web developers: 32.9% women, 2 steps from Computer programmers (20.8%)."
std::string substituteSentence(const Substitutes& answer, const Candidate& shown);
// States the target and what came of it: how many meet it, that the current one does, or which comes closest.
std::string outcomeSentence(const Substitutes& answer);

// Gives text such as "32.9%", "32.9% ± 2.1", "withheld", "no figure" or "not measured".
std::string shareText(const Substitutes& answer, const Candidate& candidate);
// Gives "Meets target", "More diverse" and so on, or "Current" for the current criterion.
std::string verdictText(const Substitutes& answer, const Candidate& candidate);
// Gives text such as "noisy, catch-all". It is often empty.
std::string cautionText(const Candidate& candidate);
// Explains the cautions that apply.
std::string cautionExplained(const Substitutes& answer, const Candidate& candidate);

struct SubstituteColumn {
  std::string heading;
  std::string explanation;
  bool numeric = true;
};

// These give the columns of a table of candidates, and one candidate's cells. The name comes first.
std::vector<SubstituteColumn> substituteColumns(const Substitutes& answer);
std::vector<std::string> substituteCells(const Substitutes& answer, const Candidate& candidate);

}  // namespace greenline
