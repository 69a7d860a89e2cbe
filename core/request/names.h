#pragma once

#include <string>
#include <string_view>

#include "core/base/text.h"
#include "core/request/request.h"

namespace greenline {

// These name the parts of a request in plain text, as sentences and labels show them.

// Gives "Black" or "Black or Hispanic". It adds the column where the value alone says little: "free_lunch = Yes".
std::string focusName(const PoolSpec& pool);
// Does the same for one group of any column.
std::string groupName(const std::string& column, const std::string& value);
// Names a group on an axis, in a legend or in a table: "Black", or "black: Yes" where the value alone says little.
std::string groupLabel(const std::string& column, const std::string& value);
// Does the same for the focus group: "Black or Hispanic", or "black: Yes".
std::string focusLabel(const PoolSpec& pool);
// Gives the current rule as people read it, or the column that stands for it.
std::string currentName(const Request& request);
// Gives text such as "15.6% to 43.4%".
std::string formatShareRange(Range shares, int decimals = 1);
// Gives text such as "0.61 to 0.93".
std::string formatRatioRange(Range ratios);
// Gives "at least 28.0%", "at most 40.0%" or "28.0% to 38.0%".
std::string formatBand(Range shares);
// Gives what follows a percentage: "Black", or "with free_lunch = Yes".
std::string focusPhrase(const PoolSpec& pool);
// Gives "target" where the user set one, and otherwise "goal".
std::string_view goalNoun(const Goal& goal);
// Gives "race" or "race and sex".
std::string groupColumnsName(const PoolSpec& pool);
// Gives, for example, "impact ratio is at least 0.8, except for groups under 2% of the pool". The
// request must have such a minimum.
std::string impactRatioPhrase(const Request& request);

// Warns that a rule with places will take other rows when it is applied or translated, if the question filters or
// weighs them.
std::optional<std::string> placesCaution(const Rule& rule, const PoolSpec& pool);

}  // namespace greenline
