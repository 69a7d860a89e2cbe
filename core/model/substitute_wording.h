#pragma once

#include <string>
#include <string_view>

#include "core/model/ranking.h"
#include "core/model/substitute_table.h"

// The window, the commands and the report share these words about occupations and queries.
namespace greenline {

inline constexpr std::string_view kNoisyWorkforce =
    "Noisy: the share rests on few workers, and may be off by several points.";
inline constexpr std::string_view kCatchAll =
    "Catch-all: a remainder of assorted jobs, not one that could be advertised.";
inline constexpr std::string_view kDistant =
    "Distant: so far away that it is seldom a substitute, unless O*NET relates the two closely.";

// For occupations this names the nearest that are more diverse. For queries it describes the one called `inReview`.
std::string headlineSentence(const Substitutes& answer, std::string_view inReview = {});
// Gives, for example, "Web developers: 32.9% women, 2 steps from Computer programmers (20.8%)."
std::string substituteSentence(const Substitutes& answer, const Candidate& shown);
// Gives what follows a name, as in "(15-1254): 32.9% women, 2 steps away."
std::string figuresSentence(const Substitutes& answer, const Candidate& candidate);
// States the target and what came of it: how many meet it, that the current one does, or which comes closest.
std::string outcomeSentence(const Substitutes& answer);

// Gives text such as "32.9%", "32.9% ± 2.1", "withheld", "no figure" or "not measured".
std::string shareText(const Substitutes& answer, const Candidate& candidate);
// Gives text such as "21% to 45%". It is empty if the share has no interval.
std::string intervalText(const Candidate& candidate);
// Gives text such as "4 steps", "place 3" or "position 2". It is empty for a query that is on no related list.
std::string distanceText(const Substitutes& answer, const Candidate& candidate);
// Gives "Meets target", "More diverse" and so on, or "Current" for the current criterion.
std::string verdictText(const Substitutes& answer, const Candidate& candidate);
// Gives text such as "noisy, catch-all". It is often empty.
std::string cautionText(const Candidate& candidate);
// Explains the cautions that apply.
std::string cautionExplained(const Substitutes& answer, const Candidate& candidate);

}  // namespace greenline
