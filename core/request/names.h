#pragma once

#include <string>

#include "core/request/request.h"

namespace greenline {

// These name the parts of a request in plain text, as sentences and labels show them.

// Gives "Black" or "Black or Hispanic". It adds the column where the value alone says little: "free_lunch = Yes".
std::string focusName(const PoolSpec& pool);
// Gives the current rule as people read it, or the column that stands for it.
std::string currentName(const Request& request);
// Gives text such as "15.6% to 43.4%".
std::string formatShareRange(Range shares, int decimals = 1);
// Gives what follows a percentage: "Black", or "with free_lunch = Yes".
std::string focusPhrase(const PoolSpec& pool);

// Warns that a rule with places will take other rows when it is applied or translated, if the question filters or
// weighs them.
std::optional<std::string> placesCaution(const Rule& rule, const PoolSpec& pool);

}  // namespace greenline
